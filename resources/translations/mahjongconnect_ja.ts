<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>mahjongconnect</name>
    <message>
        <source>The seed is not valid text.</source>
        <extracomment>core/codes.py</extracomment>
        <translation>シードが正しいテキストではありません。</translation>
    </message>
    <message>
        <source>This is not a saved game of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Mahjong Connect のセーブデータではありません。</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>このゲームは新しいバージョンの Mahjong Connect で保存されています。</translation>
    </message>
    <message>
        <source>The saved game has more than {limit} steps.</source>
        <extracomment>core/record.py</extracomment>
        <translation>セーブデータの手数が{limit}を超えています。</translation>
    </message>
    <message>
        <source>This game uses "{name}", which needs a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>このゲームが使う「{name}」には、新しいバージョンの Mahjong Connect が必要です。</translation>
    </message>
    <message>
        <source>The saved game is damaged: "{key}" is missing or wrong.</source>
        <extracomment>core/record.py</extracomment>
        <translation>セーブデータが壊れています。「{key}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>The seed is empty.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>シードが空です。</translation>
    </message>
    <message>
        <source>The seed has {length} characters; the limit is {limit}.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>シードが{length}文字あります。上限は{limit}文字です。</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <extracomment>core/text.py</extracomment>
        <translation>UTF-8、UTF-16、Windows-1252 のテキストではありません。</translation>
    </message>
    <message>
        <source>This JSON has a number that is too long or is nested too deeply.</source>
        <extracomment>core/text.py</extracomment>
        <translation>この JSON は数値が長すぎるか、入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>This is not valid JSON (at character {position}).</source>
        <extracomment>core/text.py</extracomment>
        <translation>正しい JSON ではありません（{position}文字目）。</translation>
    </message>
    <message>
        <source>Mahjong Connect is running already, but does not answer. Close it and try again.</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>Mahjong Connect は起動中ですが、応答しません。終了してからやり直してください。</translation>
    </message>
    <message>
        <source>{message}</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>{message}</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}</source>
        <extracomment>engine/opening.py</extracomment>
        <translation>{name} を開けません：{cause}</translation>
    </message>
    <message>
        <source>{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, and open that here.</source>
        <extracomment>engine/solitaire/entry.py</extracomment>
        <translation>{cause}コードの送り主から、レイアウトのファイルか「名前を付けて保存」したゲームをもらい、ここで開いてください。</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Choose a smaller folder.</source>
        <extracomment>engine/solitaire/layout_import.py</extracomment>
        <translation>ファイルが{limit}個を超えています。もっと小さいフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>These stones leave no playable board. Try fewer, or another game number.</source>
        <extracomment>games/connect/lifting.py</extracomment>
        <translation>この石の数では遊べる盤面になりません。石を減らすか、ゲーム番号を変えてください。</translation>
    </message>
    <message>
        <source>There is no level "{level}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>難易度「{level}」はありません。</translation>
    </message>
    <message>
        <source>Connect has no flow "{flow}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>四川省に「{flow}」という流れはありません。</translation>
    </message>
    <message>
        <source>This board takes 0 to {most} stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>この盤面に置ける石は0～{most}個です。</translation>
    </message>
    <message>
        <source>That makes {count} tiles, and pairs need an even number.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>牌が{count}枚になります。ペアにするには偶数枚が必要です。</translation>
    </message>
    <message>
        <source>A game allows 0 to {most} hints or shuffles.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>ヒントとシャッフルの回数は0～{most}回です。</translation>
    </message>
    <message>
        <source>The option "{option}" contradicts an earlier one.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>オプション「{option}」が前の指定と矛盾しています。</translation>
    </message>
    <message>
        <source>Connect has no size "{size}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>四川省に「{size}」というサイズはありません。</translation>
    </message>
    <message>
        <source>A board has 4 to 30 columns and 2 to 16 rows.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>盤面は4～30列、2～16行です。</translation>
    </message>
    <message>
        <source>Connect has no option "{option}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>四川省に「{option}」というオプションはありません。</translation>
    </message>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <extracomment>games/connect/setup.py</extracomment>
        <translation>ゲーム番号は1～999,999,999の整数です。</translation>
    </message>
    <message>
        <source>A deal code looks like {example}.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>配牌コードは {example} のような形式です。</translation>
    </message>
    <message>
        <source>Connect has no shape "{shape}".</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>四川省に「{shape}」という形はありません。</translation>
    </message>
    <message>
        <source>This shape needs a board of at least {columns} × {rows}.</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>この形には {columns} × {rows} 以上の盤面が必要です。</translation>
    </message>
    <message>
        <source>A challenge goes by its date, such as 2027-01-31.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>チャレンジは 2027-01-31 のように日付で指定します。</translation>
    </message>
    <message>
        <source>The challenge of {day} is for the other puzzle.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>{day}のチャレンジは、もう一方のパズルのものです。</translation>
    </message>
    <message>
        <source>The saved game is damaged: step {number} breaks the rules.</source>
        <extracomment>games/pairs/recording.py</extracomment>
        <translation>セーブデータが壊れています。{number}手目がルールに反しています。</translation>
    </message>
    <message>
        <source>The layout has more than {limit} tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>レイアウトの牌が{limit}枚を超えています。</translation>
    </message>
    <message>
        <source>The layout cannot be emptied in pairs: at some point only one tile is free.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>このレイアウトはペアで取り切れません。途中で取れる牌が1枚だけになります。</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>レイアウトに牌がありません。</translation>
    </message>
    <message>
        <source>The layout is more than {limit} tiles wide or deep.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>レイアウトの幅か奥行きが{limit}枚分を超えています。</translation>
    </message>
    <message>
        <source>The layout has more than {limit} layers.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>レイアウトが{limit}段を超えています。</translation>
    </message>
    <message>
        <source>Two tiles overlap on layer {layer}.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>{layer}段目で2枚の牌が重なっています。</translation>
    </message>
    <message>
        <source>The layout has an odd number of tiles ({count}).</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>レイアウトの牌が奇数です（{count}枚）。</translation>
    </message>
    <message>
        <source>The file is empty: it has no tiles.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>ファイルが空で、牌がありません。</translation>
    </message>
    <message>
        <source>The file has no boards.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>ファイルに盤面がありません。</translation>
    </message>
    <message>
        <source>No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>牌が見つかりません。KMahjongg、Kyodai、GNOME Mahjongg、xmahjongg、mah のレイアウトではありません。</translation>
    </message>
    <message>
        <source>The file has more than {limit} boards.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>ファイルの盤面が{limit}個を超えています。</translation>
    </message>
    <message>
        <source>Version "{version}" of this layout format is not supported.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>このレイアウト形式のバージョン「{version}」には対応していません。</translation>
    </message>
    <message>
        <source>"{value}" is not a valid position for a tile.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>「{value}」は牌の位置として正しくありません。</translation>
    </message>
    <message>
        <source>The file has more than {limit} XML tags.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>ファイルの XML タグが{limit}個を超えています。</translation>
    </message>
    <message>
        <source>This is not valid XML (at line {line}).</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>正しい XML ではありません（{line}行目）。</translation>
    </message>
    <message>
        <source>A {element} ends before it starts.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>{element} の終点が始点より前にあります。</translation>
    </message>
    <message>
        <source>The file does not give the width, height and depth of its grid.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>ファイルにグリッドの幅、高さ、段数がありません。</translation>
    </message>
    <message>
        <source>A row of the grid is {length} steps long, not {width}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>グリッドの行の長さが{width}ではなく{length}です。</translation>
    </message>
    <message>
        <source>The grid has {count} rows, not {expected}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>グリッドが{expected}行ではなく{count}行あります。</translation>
    </message>
    <message>
        <source>A Kyodai layout has a title line and then exactly 3,400 digits.</source>
        <extracomment>games/solitaire/formats/kyodai.py</extracomment>
        <translation>Kyodai のレイアウトは、タイトル行と、ちょうど3,400個の数字からなります。</translation>
    </message>
    <message>
        <source>This JSON file has no list of boards.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>この JSON ファイルには盤面のリストがありません。</translation>
    </message>
    <message>
        <source>A run of tiles has the length {count}.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>牌の並びの長さが{count}になっています。</translation>
    </message>
    <message>
        <source>The board's "mapping" is not a list of [z, x, y] or [z, x, y, count].</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>盤面の "mapping" が [z, x, y] や [z, x, y, count] のリストではありません。</translation>
    </message>
    <message>
        <source>The board's "map" is missing or is not a list of layers, rows and runs.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>盤面の "map" がないか、段・行・並びのリストではありません。</translation>
    </message>
    <message>
        <source>Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.</source>
        <extracomment>games/solitaire/formats/xmahjongg.py</extracomment>
        <translation>{number}行目は牌ではありません。「{line}」には行、列、段の3つの整数が必要です。</translation>
    </message>
    <message>
        <source>There is no face style "{style}".</source>
        <extracomment>games/solitaire/setup.py</extracomment>
        <translation>「{style}」という絵柄はありません。</translation>
    </message>
    <message>
        <source>There is no computer player called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/bots/__init__.py</extracomment>
        <translation>「{name}」という CPU はいません。次から選んでください：{names}。</translation>
    </message>
    <message>
        <source>A scoring case is a JSON object.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>点数計算のケースは JSON オブジェクトで指定します。</translation>
    </message>
    <message>
        <source>"from" is either "wall" or "discard".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>"from" は "wall" か "discard" です。</translation>
    </message>
    <message>
        <source>A hand has at most four melds.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>副露は4つまでです。</translation>
    </message>
    <message>
        <source>Give exactly one winning tile, such as 5p.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>アガリ牌は 5p のように1枚だけ指定してください。</translation>
    </message>
    <message>
        <source>The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>槓子を3枚と数えると、手牌は{size}枚です。アガリ牌を最後にして14枚必要です。</translation>
    </message>
    <message>
        <source>In the scoring case, "{key}" is missing or wrong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>点数計算のケースに「{key}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>A meld is a JSON object with "kind" and "tiles".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>副露は "kind" と "tiles" を持つ JSON オブジェクトです。</translation>
    </message>
    <message>
        <source>A meld is a chow, a pung, a kong or a concealed kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>副露はチー、ポン、明槓、暗槓のいずれかです。</translation>
    </message>
    <message>
        <source>"{tiles}" is not a chow.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>「{tiles}」は順子ではありません。</translation>
    </message>
    <message>
        <source>"{tiles}" is not a pung.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>「{tiles}」は刻子ではありません。</translation>
    </message>
    <message>
        <source>"{tiles}" is not a kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>「{tiles}」は槓子ではありません。</translation>
    </message>
    <message>
        <source>A flag is one of: {flags}.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>フラグは次のいずれかです：{flags}。</translation>
    </message>
    <message>
        <source>A wind is E, S, W or N.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>風は E、S、W、N のいずれかです。</translation>
    </message>
    <message>
        <source>Winds score under these rules, so this hand needs its seat and round winds.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>このルールでは風が点数に関わるため、自風と場風が必要です。</translation>
    </message>
    <message>
        <source>A chow is three tiles in a row in one suit.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>順子は、同じ種類で数が連続する3枚です。</translation>
    </message>
    <message>
        <source>The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>槓子を3枚と数えると、手牌はアガリ牌を含めて{size}枚です。14枚必要です。</translation>
    </message>
    <message>
        <source>Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>花と季節の牌は花牌として抜くため、手牌には含めません。</translation>
    </message>
    <message>
        <source>The hand has {copies} of {tile}, and there are only four.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>手牌に{tile}が{copies}枚ありますが、同じ牌は4枚までです。</translation>
    </message>
    <message>
        <source>These rules have no bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>このルールに花牌はありません。</translation>
    </message>
    <message>
        <source>Only flowers and seasons are bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>花牌にできるのは花と季節の牌だけです。</translation>
    </message>
    <message>
        <source>There is only one of each bonus tile.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>花牌はそれぞれ1枚しかありません。</translation>
    </message>
    <message>
        <source>A hand with bonus tiles needs its seat wind, which tells whose they are.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>花牌がある手には、誰の花かを決める自風が必要です。</translation>
    </message>
    <message>
        <source>There is no {tile} left in the wall to be an indicator.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>表示牌にできる{tile}が山に残っていません。</translation>
    </message>
    <message>
        <source>This hand cannot have a red {tile}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>この手に赤の{tile}は入れられません。</translation>
    </message>
    <message>
        <source>Thirteen orphans is not a winning hand under these rules.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>このルールでは国士無双でアガれません。</translation>
    </message>
    <message>
        <source>{tile} does not finish this hand, which is waiting for {waits}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>{tile}ではアガれません。待ちは{waits}です。</translation>
    </message>
    <message>
        <source>The hand is not four sets and a pair: at least {missing} of its tiles must change.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>4面子1雀頭になっていません。少なくとも{missing}枚の入れ替えが必要です。</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from the wall, not a discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>このアガリ方はロンではなく、ツモに限ります。</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from another player, not the wall.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>このアガリ方はツモではなく、ロンに限ります。</translation>
    </message>
    <message>
        <source>Going out on a kong's replacement needs a kong in the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>嶺上開花には槓子が必要です。</translation>
    </message>
    <message>
        <source>A robbed kong has all four of its tile, so the hand cannot hold another.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>槍槓ではカンに4枚すべてを使うため、同じ牌は手牌に持てません。</translation>
    </message>
    <message>
        <source>A win on the deal, the first draw or the first discard cannot have a meld.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>配牌、第1ツモ、第1打でのアガリに副露は含められません。</translation>
    </message>
    <message>
        <source>Only the dealer, who is East, can win with the dealt hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>配牌でアガれるのは親（東家）だけです。</translation>
    </message>
    <message>
        <source>The dealer, who is East, cannot win on the first draw or the first discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>親（東家）は第1ツモや第1打ではアガれません。</translation>
    </message>
    <message>
        <source>A table for {players} needs {needed} computer players, not {given}.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>{players}人の卓に必要な CPU は{given}人ではなく{needed}人です。</translation>
    </message>
    <message>
        <source>A wall does not have the tiles and dice that these rules need.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>山の牌やサイコロがこのルールに合っていません。</translation>
    </message>
    <message>
        <source>The game is over, so no hand can follow.</source>
        <extracomment>games/table/ledger.py</extracomment>
        <translation>対局は終了したため、次の局はありません。</translation>
    </message>
    <message>
        <source>The tiles</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>牌の種類</translation>
    </message>
    <message>
        <source>Three suits, four winds and three dragons.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>3種類の数牌、4つの風牌、3つの三元牌。</translation>
    </message>
    <message>
        <source>Welcome to the table. The large tiles at the bottom are your hand, and only you can see them. There are 34 kinds of tile, and four of each kind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>卓へようこそ。下の大きな牌があなたの手牌で、ほかの人には見えません。牌は34種類あり、それぞれ4枚ずつです。</translation>
    </message>
    <message>
        <source>Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. Choose the 7 of Circles in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>牌の多くは1～9の数牌です。これは筒子（ピンズ）で、丸の数を数えます。手牌から七筒を選びましょう。</translation>
    </message>
    <message>
        <source>The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. Choose the 1 of Bamboo.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>2つ目は索子（ソーズ）で、竹の数を数えます。1だけは鳥の絵です。一索を選びましょう。</translation>
    </message>
    <message>
        <source>The third suit is Characters, with a Chinese numeral above a red sign. The small figure in the corner gives the number. Choose the 5 of Characters.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>3つ目は萬子（マンズ）で、赤い「萬」の上に漢数字があります。隅の小さな数字でも分かります。五萬を選びましょう。</translation>
    </message>
    <message>
        <source>These are the four winds: East, South, West and North. Choose the West wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>これは東、南、西、北の4つの風牌です。西を選びましょう。</translation>
    </message>
    <message>
        <source>These are the three dragons: White, Green and Red. Choose the dragon in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>これは白、發、中の3つの三元牌です。手牌から三元牌を選びましょう。</translation>
    </message>
    <message>
        <source>Winds and dragons together are called honours. Which of these is an honour?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>風牌と三元牌をまとめて字牌と呼びます。字牌はどれでしょう？</translation>
    </message>
    <message>
        <source>The blue frame is the White dragon. Honours have no suit and no number.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>青い枠の牌は白です。字牌には数がなく、萬子・筒子・索子のどれにも属しません。</translation>
    </message>
    <message>
        <source>Your first win</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>初めてのアガリ</translation>
    </message>
    <message>
        <source>Draw, discard, and finish four sets and a pair.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>ツモって捨てて、4面子1雀頭を作ります。</translation>
    </message>
    <message>
        <source>On each turn you draw a tile and then discard one. You deal, so you have your draw already. Your North wind goes with nothing: choose it, and choose it again to discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>自分の番では1枚引き（ツモ）、1枚捨てます。あなたは親なので、もう引いてあります。北はどの牌ともつながりません。選んで、もう一度選ぶと捨てられます。</translation>
    </message>
    <message>
        <source>The others have had their turns, and you drew the 3 of Characters, set apart on the right. With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>ほかの人の番が終わり、三萬を引きました。右に離してある牌です。二萬、四萬と合わせて順子になります。どれともつながらない牌を捨てましょう。</translation>
    </message>
    <message>
        <source>You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. A hand that lacks only one tile is called ready.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>面子が3つと雀頭があり、六索か九索で4つ目の面子ができます。あと1枚でアガれる状態をテンパイと呼びます。</translation>
    </message>
    <message>
        <source>The tile that you have just drawn is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>今引いた牌は役に立ちません。捨てましょう。</translation>
    </message>
    <message>
        <source>The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>六索です！これで4面子1雀頭。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>You have won a hand. The first player to finish wins, and if the wall of face-down tiles runs out before that, nobody does.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>アガリました。最初に手を完成させた人の勝ちです。その前に伏せた牌の山が尽きると、勝者なしになります。</translation>
    </message>
    <message>
        <source>The tiles take more than {limit} characters.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>牌の表記が{limit}文字を超えています。</translation>
    </message>
    <message>
        <source>Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>牌「{text}」を読み取れません。123m55z のように、数字の後に m、p、s、z、f を付けてください。</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>対局</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading over options</comment>
        <extracomment>games/table/options.py</extracomment>
        <translation>進行</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>点数計算</translation>
    </message>
    <message>
        <source>The option "{option}" must be from {lowest} to {highest}.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>オプション「{option}」は{lowest}～{highest}で指定してください。</translation>
    </message>
    <message>
        <source>The option "{option}" is missing or wrong.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>オプション「{option}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>The wall has run out, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>山が尽きて流局です。得点はありません。</translation>
    </message>
    <message>
        <source>The hand is called off, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>途中流局です。得点はありません。</translation>
    </message>
    <message>
        <source>These rules need exactly four players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>このルールは4人専用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>A table seats 2 to 6 players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>卓は2～6人用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>a hand's value</comment>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>合計</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>満貫</translation>
    </message>
    <message numerus="yes">
        <source>{n} doubles</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>
            <numerusform>{n}翻</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>
            <numerusform>{n}点</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit hand</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>満貫役</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>合計</translation>
    </message>
    <message>
        <source>There are no rules called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>「{name}」というルールはありません。次から選んでください：{names}。</translation>
    </message>
    <message>
        <source>These rules have no option "{option}". They have: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>このルールにオプション「{option}」はありません。使えるのは：{names}。</translation>
    </message>
    <message>
        <source>The option "{option}" is one of: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>オプション「{option}」は次のいずれかです：{names}。</translation>
    </message>
    <message>
        <source>Simples are the 2s to 8s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>中張牌は2～8の数牌。</translation>
    </message>
    <message>
        <source>Majors are 1s, 9s, winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>么九牌は1、9、風牌、三元牌。</translation>
    </message>
    <message>
        <source>The wind on your badge; the dealer is East.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>名札に表示される風。親は東。</translation>
    </message>
    <message>
        <source>The wind that names the round.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>その場の名前になっている風。</translation>
    </message>
    <message>
        <source>Pungs or kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>鳴かずに作った刻子か槓子。</translation>
    </message>
    <message>
        <source>Honours are the winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>字牌は風牌と三元牌。</translation>
    </message>
    <message>
        <source>A win before anybody has claimed a set or declared a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>誰も鳴きやカンをしないうちのアガリ。</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>副底</translation>
    </message>
    <message>
        <source>For any complete hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>どのアガリにも付く。</translation>
    </message>
    <message>
        <source>Melded pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>中張牌の明刻</translation>
    </message>
    <message>
        <source>Concealed pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>中張牌の暗刻</translation>
    </message>
    <message>
        <source>Melded pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>么九牌の明刻</translation>
    </message>
    <message>
        <source>Concealed pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>么九牌の暗刻</translation>
    </message>
    <message>
        <source>Melded kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>中張牌の明槓</translation>
    </message>
    <message>
        <source>Concealed kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>中張牌の暗槓</translation>
    </message>
    <message>
        <source>Melded kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>么九牌の明槓</translation>
    </message>
    <message>
        <source>Concealed kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>么九牌の暗槓</translation>
    </message>
    <message>
        <source>Pair of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>三元牌の対子</translation>
    </message>
    <message>
        <source>The pair is of white, green or red dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>雀頭が白、發、中のいずれか。</translation>
    </message>
    <message>
        <source>Pair of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>自風の対子</translation>
    </message>
    <message>
        <source>Pair of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>場風の対子</translation>
    </message>
    <message>
        <source>Self-drawn winning tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>ツモアガリ</translation>
    </message>
    <message>
        <source>It came from the wall, not from another player.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>アガリ牌を他家からではなく山から引いた。</translation>
    </message>
    <message>
        <source>One chance</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>1種待ち</translation>
    </message>
    <message>
        <source>Only one kind of tile could finish the hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>アガれる牌が1種類だけ。</translation>
    </message>
    <message>
        <source>Concealed hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>門前清</translation>
    </message>
    <message>
        <source>Nothing was claimed before the winning tile.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>アガリ牌より前に鳴いていない。</translation>
    </message>
    <message>
        <source>Bonus tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>Each flower or season.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>花か季節の牌1枚ごと。</translation>
    </message>
    <message>
        <source>Triplet of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>三元牌の刻子</translation>
    </message>
    <message>
        <source>A triplet is a pung or a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>刻子には槓子も含む。</translation>
    </message>
    <message>
        <source>Triplet of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>自風の刻子</translation>
    </message>
    <message>
        <source>Triplet of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>場風の刻子</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>小三元</translation>
    </message>
    <message>
        <source>Triplets of two dragons, and a pair of the third.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>三元牌のうち2種が刻子、残る1種が雀頭。</translation>
    </message>
    <message>
        <source>Four triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>対々和</translation>
    </message>
    <message>
        <source>Pungs and kongs only, with no chow.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>刻子と槓子だけで、順子がない。</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>三暗刻</translation>
    </message>
    <message>
        <source>Out on the last tile of the wall</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>海底摸月</translation>
    </message>
    <message>
        <source>Won with the last tile that may be drawn.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>最後のツモ牌でアガる。</translation>
    </message>
    <message>
        <source>Out on the last discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>河底撈魚</translation>
    </message>
    <message>
        <source>Won with the discard that follows the last draw.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>最後のツモの後の捨て牌でアガる。</translation>
    </message>
    <message>
        <source>Out by robbing a kong</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>槍槓</translation>
    </message>
    <message>
        <source>Won with the tile that another player was making a kong with.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>他家がカンしようとした牌でアガる。</translation>
    </message>
    <message>
        <source>Out on a kong's replacement</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>嶺上開花</translation>
    </message>
    <message>
        <source>Won with the tile drawn after a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>カンの後に引いた牌でアガる。</translation>
    </message>
    <message>
        <source>Straight from 1 to 9</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>一気通貫</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>同じ種類の123、456、789の順子。</translation>
    </message>
    <message>
        <source>Exactly 20 points</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>ちょうど20点</translation>
    </message>
    <message>
        <source>No points but those for winning, bonus tiles aside.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>花牌を除き、副底以外の点がない。</translation>
    </message>
    <message>
        <source>All simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>断么九</translation>
    </message>
    <message>
        <source>No 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>1、9、風牌、三元牌がない。</translation>
    </message>
    <message>
        <source>A major in every group</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>全帯么九</translation>
    </message>
    <message>
        <source>Each set and the pair has a 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>すべての面子と雀頭に1、9、風牌、三元牌のどれかを含む。</translation>
    </message>
    <message>
        <source>One suit with honours</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>混一色</translation>
    </message>
    <message>
        <source>One suit only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>清一色</translation>
    </message>
    <message>
        <source>Every tile is of one suit, with no wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>すべて1種類の数牌で、字牌がない。</translation>
    </message>
    <message>
        <source>Own flower and season</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>自分の花と季節</translation>
    </message>
    <message>
        <source>The first of each belongs to East, the second to South, and so on.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>それぞれ1番が東家、2番が南家という順に対応する。</translation>
    </message>
    <message>
        <source>All four flowers</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>花4枚</translation>
    </message>
    <message>
        <source>Plum, orchid, chrysanthemum and bamboo.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>梅、蘭、菊、竹。</translation>
    </message>
    <message>
        <source>All four seasons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>季節4枚</translation>
    </message>
    <message>
        <source>Spring, summer, autumn and winter.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>春、夏、秋、冬。</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>四暗刻</translation>
    </message>
    <message>
        <source>Honours only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>字一色</translation>
    </message>
    <message>
        <source>Three dragon triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>大三元</translation>
    </message>
    <message>
        <source>Pungs or kongs of all three dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>三元牌3種すべての刻子か槓子。</translation>
    </message>
    <message>
        <source>Four wind triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>大四喜</translation>
    </message>
    <message>
        <source>Pungs or kongs of all four winds.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>風牌4種すべての刻子か槓子。</translation>
    </message>
    <message>
        <source>Only 1s and 9s</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>清老頭</translation>
    </message>
    <message>
        <source>Every set and the pair is of 1s or of 9s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>すべての面子と雀頭が1か9。</translation>
    </message>
    <message>
        <source>The dealer's dealt hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>天和</translation>
    </message>
    <message>
        <source>Out on the dealer's first discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>親の第1打でアガリ</translation>
    </message>
    <message>
        <source>Out on the first draw</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>第1ツモでアガリ</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>国士無双</translation>
    </message>
    <message>
        <source>One of each 1, 9, wind and dragon, and a second of any of them.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>1、9、風牌、三元牌を各1枚と、そのどれかをもう1枚。</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>クイック</translation>
    </message>
    <message>
        <source>One hand of a few minutes, for two to six players. The best place to start.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>2～6人で遊ぶ、数分の1局勝負。初めての方に最適です。</translation>
    </message>
    <message>
        <source>Four rounds</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>一荘戦</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>トラディショナル</translation>
    </message>
    <message>
        <source>Flowers and seasons as bonus tiles</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>花と季節の牌を花牌として使う</translation>
    </message>
    <message>
        <source>Length:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>長さ：</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>局数で指定</translation>
    </message>
    <message numerus="yes">
        <source>{n} wind rounds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>
            <numerusform>{n}場</numerusform>
        </translation>
    </message>
    <message>
        <source>Hands:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>局数：</translation>
    </message>
    <message>
        <source>First dealer:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>起家：</translation>
    </message>
    <message>
        <source>Whoever throws the highest die</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>サイコロの目が最大の人</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>The dealer stays:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>連荘：</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>After winning</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>アガリ時</translation>
    </message>
    <message>
        <source>After winning, or a drawn hand</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>アガリか流局時</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>常に</translation>
    </message>
    <message>
        <source>Seat and round winds score</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>自風と場風を点数にする</translation>
    </message>
    <message>
        <source>Tiles never drawn:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>王牌の枚数：</translation>
    </message>
    <message>
        <source>Breaking the wall:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>山の開門：</translation>
    </message>
    <message>
        <source>Not shown</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>One throw of the dice</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>一度振り</translation>
    </message>
    <message>
        <source>Two throws, with loose tiles</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>二度振り（嶺上牌あり）</translation>
    </message>
    <message>
        <source>Four alike must be laid down</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>同じ牌4枚は必ずカンする</translation>
    </message>
    <message>
        <source>A concealed kong shows:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>暗槓で見せる牌：</translation>
    </message>
    <message>
        <source>One tile</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>1枚</translation>
    </message>
    <message>
        <source>The middle two</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>中央の2枚</translation>
    </message>
    <message>
        <source>A concealed kong can be robbed</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>暗槓も槍槓できる</translation>
    </message>
    <message>
        <source>Discards lie in one shared row</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>捨て牌を共通の1列に並べる</translation>
    </message>
    <message>
        <source>The next player may pick up any discard</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>次の人はどの捨て牌でも拾える</translation>
    </message>
    <message>
        <source>A kong scores as a pung</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>槓子を刻子と同じ点にする</translation>
    </message>
    <message>
        <source>Three concealed triplets:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>三暗刻：</translation>
    </message>
    <message>
        <source>Limit:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>満貫：</translation>
    </message>
    <message>
        <source>Who pays:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>支払い：</translation>
    </message>
    <message>
        <source>Nobody: the winner adds the total</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>なし（アガった人に加点）</translation>
    </message>
    <message>
        <source>All the others</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>ほかの全員</translation>
    </message>
    <message>
        <source>The discarder, for all</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>放銃者が全員分</translation>
    </message>
    <message>
        <source>The dealer pays and receives double</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>親の収支は2倍</translation>
    </message>
    <message>
        <source>Wind rounds need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>場風を使う対局は4人専用です。{players}人では遊べません。</translation>
    </message>
    <message>
        <source>Wind scoring needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>風の点数は4人専用です。{players}人では使えません。</translation>
    </message>
    <message>
        <source>Bonus tiles need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>花牌は4人専用です。{players}人では使えません。</translation>
    </message>
    <message>
        <source>Breaking the wall needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>山の開門は4人専用です。{players}人では使えません。</translation>
    </message>
    <message>
        <source>A hand has at most one flag.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>1つの手に付けられるフラグは1つまでです。</translation>
    </message>
    <message>
        <source>{points} points times {factor}, held to the limit</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points}点 × {factor}（満貫で打ち切り）</translation>
    </message>
    <message>
        <source>{points} points times {factor}</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points}点 × {factor}</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the points, then double the sum once for each double, up to the limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but 40 with a meld, since exactly 20 points is a double.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>得点するのはアガった人だけです。点を合計し、1翻ごとに2倍します。上限は満貫の{limit}点です。順子に点は付かないので、順子4つのロンは門前なら30点、鳴いていれば「ちょうど20点」の1翻が付いて40点になります。</translation>
    </message>
    <message>
        <source>The winner adds the total to their score, and nobody pays.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>アガった人に合計点が加わり、誰も支払いません。</translation>
    </message>
    <message>
        <source>Each of the others pays the total to the winner.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>ほかの全員が、それぞれ合計点をアガった人に支払います。</translation>
    </message>
    <message>
        <source>Whoever discarded the winning tile pays for everybody. If it was drawn, all pay.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>アガリ牌を捨てた人が全員分を支払います。ツモなら全員が支払います。</translation>
    </message>
    <message>
        <source>A payment to or from the dealer is doubled.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>親の支払いと受け取りは2倍です。</translation>
    </message>
    <message>
        <source>A kong scores as a pung.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>槓子は刻子と同じ点です。</translation>
    </message>
    <message>
        <source>Each loser owes {total}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>各自{total}点の支払いで、計{gain}点。</translation>
    </message>
    <message>
        <source>The dealer is paid double, so each loser owes {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>親は2倍受け取るため、各自{double}点の支払いで、計{gain}点。</translation>
    </message>
    <message>
        <source>Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>子は{total}点、親は2倍の{double}点の支払いで、計{gain}点。</translation>
    </message>
    <message>
        <source>Whoever gave the winning tile pays it all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>放銃者が全額を支払います。</translation>
    </message>
    <message>
        <source>The saved game is damaged: hand {number} breaks the rules.</source>
        <extracomment>games/table/saving.py</extracomment>
        <translation>セーブデータが壊れています。{number}局目がルールに反しています。</translation>
    </message>
    <message>
        <source>On the last tile of the wall</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>山の最後の牌で</translation>
    </message>
    <message>
        <source>On a kong's replacement</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>嶺上牌で</translation>
    </message>
    <message>
        <source>With the dealer's dealt hand</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>親の配牌で</translation>
    </message>
    <message>
        <source>On the first draw</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>第1ツモで</translation>
    </message>
    <message>
        <source>On the last discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>最後の捨て牌で</translation>
    </message>
    <message>
        <source>By robbing a kong</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>槍槓で</translation>
    </message>
    <message>
        <source>On the dealer's first discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>親の第1打で</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>ファイルが {limit} MB を超えています。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>{path} を読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{name}：{cause}</translation>
    </message>
    <message>
        <source>This file only describes a layout. Open the .layout file that goes with it.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>これはレイアウトの説明ファイルです。対応する .layout ファイルを開いてください。</translation>
    </message>
    <message>
        <source>The pack has no layouts.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>パックにレイアウトがありません。</translation>
    </message>
    <message>
        <source>A pack inside a pack is not opened. Unpack the outer one and import the folder.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>パックの中のパックは開けません。外側を展開して、フォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{path} に書き込めません：{cause}。</translation>
    </message>
    <message>
        <source>There is no layout "{name}".</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>レイアウト「{name}」はありません。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>The layout "{name}" is damaged. Remove it, or import it again.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>レイアウト「{name}」が壊れています。削除するか、インポートし直してください。</translation>
    </message>
    <message>
        <source>A layout needs a name.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>レイアウトには名前が必要です。</translation>
    </message>
    <message>
        <source>The pack is damaged or incomplete. Download it again.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>パックが壊れているか不完全です。ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>The pack has more than {limit} files.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>パックのファイルが{limit}個を超えています。</translation>
    </message>
    <message>
        <source>The pack holds more than {limit} MB. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>パックの中身が {limit} MB を超えています。展開して、フォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>The pack has a password. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>パックにパスワードが付いています。展開して、フォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>The pack is compressed in an unusual way. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>パックの圧縮形式が特殊です。展開して、フォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>Your layouts were saved by a newer version of Mahjong Connect and are left alone.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>レイアウトは新しいバージョンの Mahjong Connect で保存されているため、変更しません。</translation>
    </message>
    <message>
        <source>Your layouts could not be saved: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>レイアウトを保存できませんでした：{cause}。</translation>
    </message>
    <message>
        <source>Your imported layouts were damaged. The file was set aside as {path}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>インポートしたレイアウトが壊れていました。ファイルを {path} に退避しました。</translation>
    </message>
    <message>
        <source>Your imported layouts could not be read: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>インポートしたレイアウトを読み込めませんでした：{cause}。</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or BMP picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} は JPEG、PNG、BMP の画像ではありません。</translation>
    </message>
    <message>
        <source>{name} is {width} × {height} pixels, and a picture may have {limit} million at most.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} は {width} × {height} ピクセルです。画像は{limit}メガピクセルまでです。</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be read as a picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} は壊れていて、画像として読み込めません。</translation>
    </message>
    <message>
        <source>First Line</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>初めての線</translation>
    </message>
    <message>
        <source>Clear a Connect board.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>四川省の盤面をクリアする。</translation>
    </message>
    <message>
        <source>Sharp Eyes</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>鋭い目</translation>
    </message>
    <message>
        <source>Clear 25 Connect boards unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>四川省の盤面を自力で25回クリアする。</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>早業</translation>
    </message>
    <message>
        <source>Clear a full Small board unaided in under 90 seconds.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>全面に並んだ「小」の盤面を、90秒未満で自力クリアする。</translation>
    </message>
    <message>
        <source>Long Stride</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>大股の一歩</translation>
    </message>
    <message>
        <source>Clear a full Large board unaided in under six minutes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>全面に並んだ「大」の盤面を、6分未満で自力クリアする。</translation>
    </message>
    <message>
        <source>Against the Odds</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>逆境を越えて</translation>
    </message>
    <message>
        <source>Clear a Hard Connect board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>四川省の「むずかしい」を自力でクリアする。</translation>
    </message>
    <message>
        <source>Giant Slayer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>巨人退治</translation>
    </message>
    <message>
        <source>Clear a Giant board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>「巨大」の盤面を自力でクリアする。</translation>
    </message>
    <message>
        <source>Every Current</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>流れのままに</translation>
    </message>
    <message>
        <source>Clear a board under each of the twelve flows.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>12種類の流れすべてでクリアする。</translation>
    </message>
    <message>
        <source>Shape Shifter</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>変幻自在</translation>
    </message>
    <message>
        <source>Clear boards of ten different shapes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>10種類の形の盤面をクリアする。</translation>
    </message>
    <message>
        <source>Stone Garden</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>石庭</translation>
    </message>
    <message>
        <source>Clear a board with eight or more stones unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>石が8個以上ある盤面を自力でクリアする。</translation>
    </message>
    <message>
        <source>Make Way</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>道をあけて</translation>
    </message>
    <message>
        <source>Clear a board with pushing unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>押し出しありの盤面を自力でクリアする。</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>四川省</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>四川省(&amp;C)</translation>
    </message>
    <message>
        <source>Connect and Solitaire</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>四川省とソリティア</translation>
    </message>
    <message>
        <source>&amp;Warn me the moment the board can no longer be cleared</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>クリアできなくなったらすぐ警告する(&amp;W)</translation>
    </message>
    <message>
        <source>A warning counts as help, so that game sets no best.</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>警告は手助けとみなされ、そのゲームはベスト記録になりません。</translation>
    </message>
    <message>
        <source>Join the twins</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>同じ牌をつなぐ</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three straight segments can join them across empty space. Its length does not matter.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>牌を2枚ずつ取って盤面を空にします。同じ牌どうしを、空いた場所を通る3本以内の直線でつなげれば取れます。線の長さは問いません。</translation>
    </message>
    <message>
        <source>One segment</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>直線1本</translation>
    </message>
    <message>
        <source>Two segments</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>直線2本</translation>
    </message>
    <message>
        <source>Three segments, round the outside</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>直線3本（外側を通る）</translation>
    </message>
    <message>
        <source>There is always room round the outside, so twins on the same edge always join. A line never runs diagonally. Right-click a tile to light up its twins.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>外側はいつでも通れるので、同じ辺にある同じ牌は必ずつながります。線は斜めには引けません。牌を右クリックすると同じ牌が光ります。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>行き詰まったら</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the board winnable. Hints are unlimited, and counted.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>取ってもクリアできるペアを示します。何度でも使えますが、回数は記録されます。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Three a game. The board can always be cleared afterwards.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>1ゲーム3回まで。シャッフル後は必ずクリアできる配置になります。</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Takes back any number of moves, but does not give a shuffle back.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>何手でも戻せますが、シャッフルの回数は戻りません。</translation>
    </message>
    <message>
        <source>With no pair and no shuffle left, the game is lost. A best time needs a win without a hint, an undo or the coach.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>ペアもシャッフルもなくなると負けです。ベストタイムには、ヒント、戻す、コーチを使わないクリアが必要です。</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, up to three times the points. A clear adds a bonus for time and for unused shuffles. Undo takes the points back and ends the combo.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>ペア1組で20点、1回曲がるごとに10点追加。5秒以内に次を取るとコンボが伸び、得点は最大3倍になります。クリアすると、タイムと残りシャッフルのボーナスが付きます。手を戻すと得点も戻り、コンボは途切れます。</translation>
    </message>
    <message>
        <source>Each kind of board keeps a top ten by score and by time, of wins without help. A deal that you have seen before is a replay, and enters no top ten.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>盤面の種類ごとに、自力クリアのスコアとタイムのトップ10を記録します。一度見た配牌は再プレイとなり、トップ10には入りません。</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>ほかの遊び方</translation>
    </message>
    <message>
        <source>New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals are seldom cleared by luck. Press N for the next board of the same kind.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>以下は「新規」の「詳細設定」にあります。最大 30 × 16 のサイズ、さまざまな形、運ではまず解けない「むずかしい」も選べます。N キーで同じ種類の次の盤面に進みます。</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>流れ</translation>
    </message>
    <message>
        <source>After each pair the tiles slide as far as they can, the way that the arrows point.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>ペアを取るたびに、牌が矢印の向きに行けるところまで滑ります。</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>石</translation>
    </message>
    <message>
        <source>They never move or leave. No line crosses one, and sliding tiles stop at it.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>動かず、取ることもできません。線は通れず、滑る牌も石で止まります。</translation>
    </message>
    <message>
        <source>Pushing</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight line joins it to its twin. Drag it there, or choose both tiles and then one of the ways.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>線は1回しか曲がれませんが、前の牌を空きへ押し出して、同じ牌と直線でつながる位置まで動かせます。そこへドラッグするか、2枚を選んでから動かし方を選びます。</translation>
    </message>
    <message>
        <source>Before the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>押す前</translation>
    </message>
    <message>
        <source>After the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>押した後</translation>
    </message>
    <message>
        <source>Join twins with a line</source>
        <extracomment>ui/connect/home.py</extracomment>
        <translation>同じ牌を線でつなぐ</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>大</translation>
    </message>
    <message>
        <source>Huge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>特大</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>巨大</translation>
    </message>
    <message>
        <source>Still</source>
        <comment>no flow</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>流れなし</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rising</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>上昇</translation>
    </message>
    <message>
        <source>Leftward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Rightward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Apart, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>上下に分かれる</translation>
    </message>
    <message>
        <source>Apart, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>左右に分かれる</translation>
    </message>
    <message>
        <source>Together, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>上下から寄る</translation>
    </message>
    <message>
        <source>Together, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>左右から寄る</translation>
    </message>
    <message>
        <source>Crossing, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>左右にすれ違う</translation>
    </message>
    <message>
        <source>Crossing, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>上下にすれ違う</translation>
    </message>
    <message>
        <source>Outward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>外へ</translation>
    </message>
    <message>
        <source>Inward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>内へ</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Heart</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>輪</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>十字</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>星</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>月</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>家</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>城</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>橋</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>門</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>仏塔</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>扇</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>傘</translation>
    </message>
    <message>
        <source>Teapot</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>急須</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>舟</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>for a lock</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>松</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>蝶</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>魚</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>猫</translation>
    </message>
    <message numerus="yes">
        <source>{n} stones</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>石{n}個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hints</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>ヒント{n}回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} shuffles</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>シャッフル{n}回</numerusform>
        </translation>
    </message>
    <message>
        <source>No undo</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>戻すなし</translation>
    </message>
    <message>
        <source>New Connect Game</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>四川省の新規ゲーム</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>詳細設定(&amp;M)</translation>
    </message>
    <message>
        <source>Plain &amp;board</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>標準の盤面(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>
            <numerusform>{n}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>size</comment>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>行数</translation>
    </message>
    <message>
        <source>&amp;Pushing</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>押し出し(&amp;P)</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push its row or column.</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>線は1回しか曲がれませんが、牌で行や列を押せます。</translation>
    </message>
    <message>
        <source>{level}: winnable, but seldom by luck</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>{level}：クリア可能ですが、運ではまず解けません</translation>
    </message>
    <message>
        <source>The same number always gives the same board.</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>同じ番号なら、いつも同じ盤面になります。</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>別の番号(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>サイズ(&amp;S):</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>形(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Flow:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>流れ(&amp;F):</translation>
    </message>
    <message>
        <source>St&amp;ones:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>石(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>難易度(&amp;L):</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>ゲーム番号(&amp;N):</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>ゲーム {number}</translation>
    </message>
    <message>
        <source>Click two identical tiles that a line of at most two bends can join. The line crosses only empty space, and may go round the outside.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>曲がり2回までの線でつながる同じ牌を2枚クリックします。線は空いた場所だけを通り、外側も回れます。</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>残り牌</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Undos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>戻した回数</translation>
    </message>
    <message>
        <source>Redos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>進めた回数</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>新規ゲーム</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>同じ配牌でもう一度</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Go back in as practice</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>練習として続ける</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>ペアもシャッフルも残っていません。</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>このゲームは放棄されました。</translation>
    </message>
    <message>
        <source>See where it went wrong</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>敗因を見る</translation>
    </message>
    <message>
        <source>Game lost</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>ベストタイム更新！</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>ベストタイムは {time} です。</translation>
    </message>
    <message>
        <source>Combo</source>
        <extracomment>ui/connect/figures.py</extracomment>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>ペア {pairs} + タイムボーナス {time} + 残りシャッフル {shuffles}</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} up by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{row}行{column}列の牌を上へ{distance}マス押します。</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} down by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{row}行{column}列の牌を下へ{distance}マス押します。</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} left by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{row}行{column}列の牌を左へ{distance}マス押します。</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} right by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{row}行{column}列の牌を右へ{distance}マス押します。</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, free on a side</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}、{row}行{column}列、隣に空きあり</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, enclosed</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}、{row}行{column}列、囲まれています</translation>
    </message>
    <message>
        <source>Stone, row {row}, column {column}</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>石、{row}行{column}列</translation>
    </message>
    <message>
        <source>Join them without pushing.</source>
        <extracomment>ui/connect/pushing.py</extracomment>
        <translation>押さずにつなぎます。</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>今日</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>{count}日中{done}日でメダル獲得。1か月そろうとトロフィーがもらえます。過去の日にも挑戦できます。</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>結果をコピーしました。</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>遊び方を選ぶ</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>続ける</translation>
    </message>
    <message numerus="yes">
        <source>{n} trophies</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>トロフィー{n}個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n}日</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>連続</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>保存データの一部が壊れていたため、{path} に退避しました。</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Mahjong Connect and is left as it is. You can play, but nothing is saved to it.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} は新しいバージョンの Mahjong Connect のものなので、変更しません。プレイはできますが、ここには保存されません。</translation>
    </message>
    <message>
        <source>A game in progress needs a newer version of Mahjong Connect, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>進行中のゲームには新しいバージョンの Mahjong Connect が必要なため、そのまま残します。</translation>
    </message>
    <message>
        <source>{path} cannot be read just now, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} は現在読み込めないため、そのまま残します。</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full or read-only. You can play on, and saving starts again as soon as it can.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{folder} に保存できません。ディスクが満杯か、読み取り専用かもしれません。プレイは続けられ、可能になりしだい保存を再開します。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>了解</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>プレイ数</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>負け</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>最多
連勝</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>負け</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>新規ゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>新規</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>次の盤面(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>自分のゲームに戻る(&amp;B)</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>元のゲーム</translation>
    </message>
    <message>
        <source>&amp;My Other Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>もう一方のゲーム(&amp;M)</translation>
    </message>
    <message>
        <source>Other game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>別のゲーム</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Deal Code</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>配牌コードをコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;from a Deal Code…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>配牌コードで遊ぶ(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>進める(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>進める</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ヒントの手を実行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>シャッフル(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Check: Can I Still Win?</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>判定：まだクリアできる？(&amp;C)</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>判定</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>クリア可能な局面まで戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>振り返り(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>統計(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>サウンド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Mahjong Connect</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Mahjong Connect について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: {n} days</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n}日連続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days unaided</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>自力クリア{n}日</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>a clear</comment>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>自力</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>手助けあり</translation>
    </message>
    <message numerus="yes">
        <source>{n} tries</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>挑戦{n}回</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/kit/file_dialogs.py</extracomment>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>今日の配牌</translation>
    </message>
    <message>
        <source>Gold medal: unaided</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>金メダル：自力</translation>
    </message>
    <message>
        <source>Silver medal: with help</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>銀メダル：手助けあり</translation>
    </message>
    <message>
        <source>No trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>トロフィーなし</translation>
    </message>
    <message>
        <source>Gold trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>金トロフィー</translation>
    </message>
    <message>
        <source>Silver trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>銀トロフィー</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>再開(&amp;M)</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>再開</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>プレイ数に入り、勝ちにはなりません。</translation>
    </message>
    <message>
        <source>Your own game is still waiting behind this one. It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>このゲームの裏で、元のゲームが中断されたままです。そちらはプレイ数に入り、勝ちにはなりません。</translation>
    </message>
    <message>
        <source>Abandon the game in progress?</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>進行中のゲームを放棄しますか？</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>放棄する(&amp;A)</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>ui/kit/ranking.py</extracomment>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>1</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>一</translation>
    </message>
    <message>
        <source>2</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>二</translation>
    </message>
    <message>
        <source>3</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>三</translation>
    </message>
    <message>
        <source>4</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>四</translation>
    </message>
    <message>
        <source>5</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>五</translation>
    </message>
    <message>
        <source>6</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>六</translation>
    </message>
    <message>
        <source>7</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>七</translation>
    </message>
    <message>
        <source>8</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>八</translation>
    </message>
    <message>
        <source>9</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>九</translation>
    </message>
    <message>
        <source>{rank} of Animals</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>動物の{rank}</translation>
    </message>
    <message>
        <source>{rank} of Fruit</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>果物の{rank}</translation>
    </message>
    <message>
        <source>{rank} of Things</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>道具の{rank}</translation>
    </message>
    <message>
        <source>{rank} of Characters</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank}萬</translation>
    </message>
    <message>
        <source>{rank} of Circles</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank}筒</translation>
    </message>
    <message>
        <source>{rank} of Bamboo</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank}索</translation>
    </message>
    <message>
        <source>East wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>東</translation>
    </message>
    <message>
        <source>South wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>南</translation>
    </message>
    <message>
        <source>West wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>西</translation>
    </message>
    <message>
        <source>North wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>北</translation>
    </message>
    <message>
        <source>White dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>白</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>發</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>中</translation>
    </message>
    <message>
        <source>Plum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>梅</translation>
    </message>
    <message>
        <source>Orchid flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>蘭</translation>
    </message>
    <message>
        <source>Chrysanthemum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>菊</translation>
    </message>
    <message>
        <source>Bamboo flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>竹</translation>
    </message>
    <message>
        <source>Spring season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>春</translation>
    </message>
    <message>
        <source>Summer season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>夏</translation>
    </message>
    <message>
        <source>Autumn season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>秋</translation>
    </message>
    <message>
        <source>Winter season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>冬</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>花</translation>
    </message>
    <message>
        <source>Leaf</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>葉</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>波</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>山</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Very many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>解き方がとても多い</translation>
    </message>
    <message>
        <source>Many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>解き方が多い</translation>
    </message>
    <message>
        <source>Some ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>解き方がそこそこある</translation>
    </message>
    <message>
        <source>Few ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>解き方が少ない</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt's notation</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Golden tile</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>黄金の牌</translation>
    </message>
    <message>
        <source>One suit</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>一色</translation>
    </message>
    <message>
        <source>Level ground</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>地ならし</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>宝探し</translation>
    </message>
    <message>
        <source>Dragon hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>三元牌狩り</translation>
    </message>
    <message>
        <source>Landslide</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>地すべり</translation>
    </message>
    <message>
        <source>Challenge: {kind}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>チャレンジ：{kind}</translation>
    </message>
    <message>
        <source>Dig out the golden tile and take it</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>黄金の牌を掘り出して取る</translation>
    </message>
    <message>
        <source>Take every tile above the bottom layer</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>最下段より上の牌をすべて取る</translation>
    </message>
    <message>
        <source>Take all twelve dragons in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>{time} 以内に三元牌12枚を取る</translation>
    </message>
    <message>
        <source>Clear the falling board in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>{time} 以内に落下する盤面をクリアする</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>In the way</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>邪魔な牌</translation>
    </message>
    <message>
        <source>Pairs to spend</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>The tiles still allow the goal, if you are quick enough.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>急げば、まだ目標を達成できる配置です。</translation>
    </message>
    <message>
        <source>Yes: the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>はい、まだ目標を達成できます。</translation>
    </message>
    <message>
        <source>The coach does not know whether the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>まだ目標を達成できるか、コーチにも分かりません。</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it leads to the goal.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>このペアは取れますが、目標につながるかはコーチにも分かりません。</translation>
    </message>
    <message>
        <source>The goal can be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>ここから目標を達成できます。</translation>
    </message>
    <message>
        <source>The tiles allow the goal from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>ここから目標を達成できる配置です。この先には判定できない局面もありました。</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>目標達成！</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>ここからは目標を達成できません。</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>時間切れです。</translation>
    </message>
    <message numerus="yes">
        <source>You have spent your {n} pairs.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>{n}組の手数を使い切りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No pair can be taken as the board lies.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>今の配置では取れるペアがありません。</translation>
    </message>
    <message>
        <source>Golden tiles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>黄金の牌</translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全大</translation>
    </message>
    <message>
        <source>Dragons</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>三元牌</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>萬子</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>索子</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>筒子</translation>
    </message>
    <message>
        <source>Best
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>ベスト
タイム</translation>
    </message>
    <message>
        <source>Average
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>平均
タイム</translation>
    </message>
    <message>
        <source>A gold medal, for a clear with no help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>自力クリアで金メダルです。</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>金メダルはそのままです。</translation>
    </message>
    <message>
        <source>A silver medal, because you had help on this deal before.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>以前この配牌で手助けを受けたため、銀メダルです。</translation>
    </message>
    <message>
        <source>A silver medal, for a clear with help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>手助けありのクリアで銀メダルです。</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is {n} days.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>
            <numerusform>デイリーは{n}日連続です。</numerusform>
        </translation>
    </message>
    <message>
        <source>{trophy} for {month}!</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>{month}の{trophy}を獲得！</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <extracomment>ui/puzzle/figures.py</extracomment>
        <translation>{caption}：{value}</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says whether you can still win, and one button takes you back to the last position where you could. Review shows the move that lost a game, and what would have won.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>どの配牌もクリアできますが、取るペアを誤ると、手詰まりのずっと前にクリア不能になることがあります。「判定」でまだクリアできるか分かり、ボタン1つで最後にクリア可能だった局面へ戻れます。「振り返り」では敗着と正解の手を確認できます。</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>盤面の操作</translation>
    </message>
    <message>
        <source>Arrow keys, Tab</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>矢印キー、Tab</translation>
    </message>
    <message>
        <source>Move among the tiles</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>牌の間を移動</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Enter、Space</translation>
    </message>
    <message>
        <source>Choose the tile</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>牌を選ぶ</translation>
    </message>
    <message>
        <source>T, right-click</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>T、右クリック</translation>
    </message>
    <message>
        <source>Light up the tile's twins</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>同じ牌を光らせる</translation>
    </message>
    <message>
        <source>Clear the selection, or close a notice</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>選択を解除、または通知を閉じる</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>
            <numerusform>残り{n}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/puzzle/home.py</extracomment>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Unaided wins</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>自力クリア</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Shuffle ({left})</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>シャッフル ({left})</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>クリア可能な局面まで戻る</translation>
    </message>
    <message>
        <source>Goal out of reach</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>目標達成不能</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>クリア不能</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a deal seen before</comment>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>再プレイ</translation>
    </message>
    <message>
        <source>Taking pairs at random clears this deal {share} of the time.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>この配牌をでたらめに取ってクリアできる確率は{share}です。</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>ui/connect/mode.py</extracomment>
        <translation>自分のゲームに戻る</translation>
    </message>
    <message>
        <source>You are already playing this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>この配牌はプレイ中です。</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>コピーしました：{code}</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>配牌中…</translation>
    </message>
    <message>
        <source>Choosing a deal that can be cleared.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>クリアできる配牌を選んでいます。</translation>
    </message>
    <message>
        <source>No pairs left to take</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>取れるペアがありません</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The goal can no longer be reached</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>もう目標を達成できません</translation>
    </message>
    <message>
        <source>This board can no longer be cleared as it lies</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>今の配置ではもうクリアできません</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>The goal was missed</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>目標達成ならず</translation>
    </message>
    <message numerus="yes">
        <source>After this pair, with {n} tiles left, the board could not be cleared without a shuffle.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>このペアを取った残り{n}枚の時点で、シャッフルなしではクリアできなくなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review: {game}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>振り返り：{game}</translation>
    </message>
    <message>
        <source>&amp;Losing Move</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>敗着(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Try Again from Here</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>ここからやり直す(&amp;T)</translation>
    </message>
    <message>
        <source>As practice, which changes no statistic</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>練習扱いで、統計には影響しません</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Back to My &amp;Moves</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>自分の手順に戻る(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Watch the Winning Line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>正解手順を見る(&amp;W)</translation>
    </message>
    <message>
        <source>A winning line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>正解手順</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the board winnable.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>×印のペア（{taken}）を取りました。金の破線のペア（{better}）なら、クリア可能なままでした。</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the goal in reach.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>×印のペア（{taken}）を取りました。金の破線のペア（{better}）なら、まだ目標を達成できました。</translation>
    </message>
    <message>
        <source>The two that you took were needed later, for their twins in double frames.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>取った2枚は、後で二重枠の同じ牌と組ませる必要がありました。</translation>
    </message>
    <message>
        <source>Move {number} is where the board was lost</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>{number}手目でクリア不能になりました</translation>
    </message>
    <message>
        <source>Move {number} put the goal out of reach</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>{number}手目で目標達成不能になりました</translation>
    </message>
    <message>
        <source>The board was lost between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>{first}手目から{last}手目の間でクリア不能になりました</translation>
    </message>
    <message>
        <source>The goal went out of reach between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>{first}手目から{last}手目の間で目標達成不能になりました</translation>
    </message>
    <message>
        <source>After move {number} of {count}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>{count}手中{number}手目の後</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>配牌</translation>
    </message>
    <message>
        <source>Cleared, and winnable at every step.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>クリア。どの局面もクリア可能でした。</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>クリア。</translation>
    </message>
    <message>
        <source>The coach does not know whether the board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>ここからクリアできるか、コーチにも分かりません。</translation>
    </message>
    <message>
        <source>The board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>ここからクリアできます。</translation>
    </message>
    <message>
        <source>The board cannot be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>ここからはクリアできません。</translation>
    </message>
    <message>
        <source>Next you took {face}.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>次に{face}を取りました。</translation>
    </message>
    <message>
        <source>Next you shuffled.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>次にシャッフルしました。</translation>
    </message>
    <message>
        <source>Hint: {first}; and {second}.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>ヒント：{first}と、{second}。</translation>
    </message>
    <message>
        <source>{face} selected.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>{face}を選択しました。</translation>
    </message>
    <message>
        <source>Selection cleared.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>選択を解除しました。</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles on the board.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>盤面の牌は{n}枚です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{face} taken. {n} tiles left.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{face}を取りました。残り{n}枚。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} points.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n}点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Selections</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>選択回数</translation>
    </message>
    <message>
        <source>This deal was a replay, so it enters no top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>再プレイの配牌なので、トップ10には入りません。</translation>
    </message>
    <message>
        <source>Number {place} in your top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>トップ10の{place}位です。</translation>
    </message>
    <message>
        <source>Yes: this board can still be cleared.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>はい、まだクリアできます。</translation>
    </message>
    <message>
        <source>The coach does not know. This board is too tangled to decide.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>盤面が複雑すぎて、コーチにも分かりません。</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it keeps the board winnable.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>このペアは取れますが、その後クリアできるかはコーチにも分かりません。</translation>
    </message>
    <message>
        <source>This is practice: it changes no statistic.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>これは練習で、統計には影響しません。</translation>
    </message>
    <message>
        <source>There is more than one way. Choose with the round buttons.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>動かし方が複数あります。丸いボタンで選んでください。</translation>
    </message>
    <message>
        <source>The board can be cleared from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>ここからクリアできます。この先には判定できない局面もありました。</translation>
    </message>
    <message numerus="yes">
        <source>The board can be cleared. {n} shuffles left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>クリアできます。シャッフルは残り{n}回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Those faces are different.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>絵柄が違います。</translation>
    </message>
    <message>
        <source>Too many bends: a line may turn twice at most.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>曲がりすぎです。線が曲がれるのは2回までです。</translation>
    </message>
    <message numerus="yes">
        <source>No way through: {n} tiles are in the way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>通れません。{n}枚の牌が邪魔しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>A stone is in the way, and no line can cross it.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>石が邪魔で、線が通れません。</translation>
    </message>
    <message>
        <source>With pushing a line may turn only once, and no push brings these two into line.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>押し出しありでは線は1回しか曲がれず、この2枚はどう押しても一直線に並びません。</translation>
    </message>
    <message>
        <source>These two need a push: drag one into line with the other.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>この2枚は押し出しが必要です。片方をドラッグして一直線に並べてください。</translation>
    </message>
    <message>
        <source>There is nothing to push that way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>その方向には押せる牌がありません。</translation>
    </message>
    <message>
        <source>The gap is too short to push these tiles that far.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>空きが足りず、そこまで押せません。</translation>
    </message>
    <message>
        <source>A push must bring the tile into line with a twin.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>同じ牌と一直線に並ぶように押してください。</translation>
    </message>
    <message numerus="yes">
        <source>Covered: {n} tiles above must go first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>上に牌があります。先に{n}枚取ってください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked on both sides: clear its left or its right first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>両側がふさがっています。先に左か右を空けてください。</translation>
    </message>
    <message>
        <source>No hints are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>ヒントは残っていません。</translation>
    </message>
    <message>
        <source>No need to shuffle: the last pair can be taken.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>最後のペアは取れるので、シャッフルは不要です。</translation>
    </message>
    <message>
        <source>No shuffles are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>シャッフルは残っていません。</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>今はできません。</translation>
    </message>
    <message>
        <source>This was practice, so no statistic has changed.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>練習のため、統計は変わりません。</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a hint.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>ヒントを使ったため、ベスト記録にはなりません。</translation>
    </message>
    <message>
        <source>It does not count for your best, because the coach helped.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>コーチの手助けがあったため、ベスト記録にはなりません。</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used Undo.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>「戻す」を使ったため、ベスト記録にはなりません。</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a shuffle.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>シャッフルを使ったため、ベスト記録にはなりません。</translation>
    </message>
    <message>
        <source>About Mahjong Connect</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Mahjong Connect について</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>概要</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Three games, and a coach that knows whether you can still win.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>3つのゲームと、まだ勝てるか教えてくれるコーチ。</translation>
    </message>
    <message>
        <source>It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Qt {version} と PySide6（GNU LGPL バージョン3）、および Python を使用しています。牌の文字はフォント LXGW WenKai（SIL Open Font License）をもとに描いています。</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Licence text</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>ライセンス本文</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <extracomment>ui/shell/actions.py</extracomment>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <extracomment>ui/shell/app.py</extracomment>
        <translation>ウィンドウを開く画面がありません。DISPLAY と WAYLAND_DISPLAY が未設定です。</translation>
    </message>
    <message>
        <source>Play from a Deal Code</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>配牌コードで遊ぶ</translation>
    </message>
    <message>
        <source>Deal &amp;code:</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>配牌コード(&amp;C):</translation>
    </message>
    <message>
        <source>Your game in progress is kept for later.</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>進行中のゲームは後で再開できます。</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your game is saved. The details are in {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>問題が発生しました（{error}）。ゲームは保存済みです。詳細は {path} にあります。</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), and the details could not be written to {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>問題が発生しました（{error}）。詳細を {path} に書き込めませんでした。</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>開く</translation>
    </message>
    <message numerus="yes">
        <source>{n} finished games could not be stored.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>
            <numerusform>終了したゲーム{n}件を保存できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save each as a file on another disk, or it will be lost.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>別のディスクにそれぞれファイルとして保存しないと、失われます。</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>このまま終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>{name} として保存しました</translation>
    </message>
    <message>
        <source>Save As</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>a set of tiles</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>イラスト</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>磁器</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>牌(&amp;T):</translation>
    </message>
    <message>
        <source>Pictures: animals for Characters, fruit for Circles, objects for Bamboo</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>イラスト：萬子は動物、筒子は果物、索子は道具</translation>
    </message>
    <message>
        <source>Fine and calm, for large boards</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>繊細で落ち着いた、大きな盤面向きの絵柄</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>卓(&amp;A):</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>選択(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>{megabytes} MB、{pixels}メガピクセルまでの JPEG、PNG、BMP 画像</translation>
    </message>
    <message>
        <source>Show an &amp;index in each tile's corner</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>牌の隅に補助文字を表示する(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Dim blocked tiles in Solitaire</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>ソリティアで取れない牌を暗くする(&amp;D)</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>速い</translation>
    </message>
    <message>
        <source>Animation &amp;speed:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>アニメーション速度(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no animations</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>動きを減らす：アニメーションなし(&amp;R)</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>画像</translation>
    </message>
    <message>
        <source>Jade</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>翡翠</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>濃紺</translation>
    </message>
    <message>
        <source>Slate</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>スレート</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>colour</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>くるみ</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>霧の峰</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>竹林</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>鯉の池</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>a scene</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Red Lacquer</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>朱塗り</translation>
    </message>
    <message>
        <source>My Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Preferences</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>外観</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a page of settings</comment>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Sound and Language</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>サウンドと言語</translation>
    </message>
    <message>
        <source>Show the &amp;Tips Again</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>アドバイスを再表示(&amp;T)</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>効果音を鳴らす(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>音量(&amp;V):</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>The translations are model-made and may have mistakes.</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>翻訳は AI によるもので、誤りを含む場合があります。</translation>
    </message>
    <message numerus="yes">
        <source>{n} achievements earned</source>
        <extracomment>ui/shell/statistics/awards.py</extracomment>
        <translation>
            <numerusform>実績を{n}個獲得</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title} in your last {n} games</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>
            <numerusform>直近{n}ゲームの{title}</numerusform>
        </translation>
    </message>
    <message>
        <source>Running average</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>移動平均</translation>
    </message>
    <message>
        <source>Finish a game and it will show here.</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>ゲームを終えるとここに表示されます。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>統計</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>実績</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>概要(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>一覧表(&amp;T)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>すべて表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>リセット(&amp;R)…</translation>
    </message>
    <message numerus="yes">
        <source>{n} games in all, {won} won</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>
            <numerusform>全{n}ゲーム、{won}勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Export CSV</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV エクスポート</translation>
    </message>
    <message>
        <source>CSV files</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV ファイル</translation>
    </message>
    <message>
        <source>Reset the statistics of {game}?</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>{game}の統計をリセットしますか？</translation>
    </message>
    <message>
        <source>Its finished games, bests and streaks will be deleted for good. Achievements stay.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>終了したゲーム、ベスト記録、連勝記録は完全に削除されます。実績は残ります。</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>The statistics could not be reset, as nothing can be saved.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>保存できない状態のため、統計をリセットできませんでした。</translation>
    </message>
    <message>
        <source>Earned {date}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{date}に獲得</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>未獲得</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{won} / {played}</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>成績</translation>
    </message>
    <message>
        <source>Finished games</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>終了したゲーム</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>First Stone</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>最初の一石</translation>
    </message>
    <message>
        <source>Clear a Solitaire layout.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>ソリティアのレイアウトをクリアする。</translation>
    </message>
    <message>
        <source>Turtle Tamer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>亀使い</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>「亀」を自力でクリアする。</translation>
    </message>
    <message>
        <source>Not a Click Wasted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>一手も無駄なく</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided in 144 selections.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>「亀」を選択144回で自力クリアする。</translation>
    </message>
    <message>
        <source>Far Sighted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>先見の明</translation>
    </message>
    <message>
        <source>Clear a Hard Solitaire deal unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>ソリティアの「むずかしい」を自力でクリアする。</translation>
    </message>
    <message>
        <source>Sightseer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>名所めぐり</translation>
    </message>
    <message>
        <source>Clear ten of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>内蔵レイアウトを10種類クリアする。</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>大周遊</translation>
    </message>
    <message>
        <source>Clear sixty of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>内蔵レイアウトを60種類クリアする。</translation>
    </message>
    <message>
        <source>Architect</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>建築家</translation>
    </message>
    <message>
        <source>Clear a layout that you drew, kept or imported.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>自作、保存、インポートしたレイアウトをクリアする。</translation>
    </message>
    <message>
        <source>Layout grid</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>レイアウトのグリッド</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: tile</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>{row}行{column}列：牌</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: empty</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>{row}行{column}列：空き</translation>
    </message>
    <message>
        <source>Layouts</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>No layout matches.</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>該当するレイアウトがありません。</translation>
    </message>
    <message>
        <source>Best {count}</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>ベスト {count}</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>Fewest
selections</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>最少
選択回数</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>ゲームを終える(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep This Layout…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>このレイアウトを保存(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Import Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>レイアウトをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Folder of &amp;Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>フォルダーからインポート(&amp;L)…</translation>
    </message>
    <message>
        <source>Layout &amp;Editor…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>レイアウトエディター(&amp;E)…</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>お気に入り(&amp;V)</translation>
    </message>
    <message>
        <source>Symbols &amp; names</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>記号と名前</translation>
    </message>
    <message>
        <source>Fresh seed</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>新しいシード</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>シード(&amp;S):</translation>
    </message>
    <message>
        <source>F&amp;aces:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>絵柄(&amp;A):</translation>
    </message>
    <message>
        <source>by {author}</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>作者：{author}</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>
            <numerusform>{n}段</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking pairs at random clears {share} of its Normal deals.</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>「ふつう」の配牌をでたらめに取ってクリアできる確率は{share}です。</translation>
    </message>
    <message>
        <source>Layout Editor</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>レイアウトエディター</translation>
    </message>
    <message>
        <source>Mirror left and &amp;right</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>左右対称(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>上下対称(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mirror All Tiles</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>すべて対称にする(&amp;M)</translation>
    </message>
    <message>
        <source>Cl&amp;ear Layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>この段を消去(&amp;E)</translation>
    </message>
    <message>
        <source>Larger &amp;Grid</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>グリッドを拡大(&amp;G)</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>This layout is not saved.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>このレイアウトは未保存です。</translation>
    </message>
    <message>
        <source>It can be saved only once it can be played.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>プレイできる形になるまで保存できません。</translation>
    </message>
    <message>
        <source>My Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>マイレイアウト</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name}（編集版）</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>段(&amp;L):</translation>
    </message>
    <message>
        <source>Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, Space places or removes, and Page Up and Page Down change the layer.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>クリックかドラッグで牌を置き、もう一度で取り除きます。キーボードでは矢印キーで移動、Space で配置と削除、Page Up と Page Down で段を切り替えます。</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{number}段目</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with {n} free tiles.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>プレイできます。取れる牌は{n}枚です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles, {here} on this layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>全{n}枚、この段に{here}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>保存してプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>This shape is already in the gallery as “{name}”.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>この形は「{name}」としてギャラリーにあります。</translation>
    </message>
    <message>
        <source>It could not be saved, so it will not be in the gallery. Export keeps a copy.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>保存できなかったため、ギャラリーには入りません。エクスポートすればコピーを残せます。</translation>
    </message>
    <message>
        <source>Play this layout without saving it?</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>保存せずにこのレイアウトをプレイしますか？</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>The Journey and the Arcade cannot be raced.</source>
        <extracomment>engine/connect/race.py</extracomment>
        <translation>旅とアーケードではレースできません。</translation>
    </message>
    <message>
        <source>There is no seat {seat} at this table.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>この卓に席{seat}はありません。</translation>
    </message>
    <message>
        <source>Joining took too long.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>参加が時間切れになりました。</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>一度に届いたメッセージが多すぎます。</translation>
    </message>
    <message>
        <source>Join the game first.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>先にゲームに参加してください。</translation>
    </message>
    <message>
        <source>The host has another version of Mahjong Connect.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>ホストの Mahjong Connect はバージョンが異なります。</translation>
    </message>
    <message>
        <source>This link is not for the game that is being hosted here.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>このリンクは、ここで開催中のゲームのものではありません。</translation>
    </message>
    <message>
        <source>You no longer have a seat in this game.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>このゲームにあなたの席はもうありません。</translation>
    </message>
    <message>
        <source>A link looks like {example}.</source>
        <extracomment>engine/together/link.py</extracomment>
        <translation>リンクは {example} のような形式です。</translation>
    </message>
    <message>
        <source>A message could not be understood: {cause}</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>メッセージを解釈できません：{cause}</translation>
    </message>
    <message>
        <source>A name has 1 to 24 characters.</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>名前は1～24文字です。</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <extracomment>engine/together/party.py</extracomment>
        <translation>ホストがゲームを終了しました。</translation>
    </message>
    <message>
        <source>The host has taken you off your seat.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>ホストがあなたを席から外しました。</translation>
    </message>
    <message>
        <source>You have taken this seat on another screen.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>別の画面でこの席に着きました。</translation>
    </message>
    <message>
        <source>That game has {seats} seats, and {people} people are here.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>そのゲームは{seats}席ですが、ここには{people}人います。</translation>
    </message>
    <message>
        <source>This game has already started. The host can give you a seat.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>このゲームはもう始まっています。ホストに席を用意してもらえます。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>満席です。</translation>
    </message>
    <message>
        <source>"{address}" is not a network address.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>「{address}」はネットワークアドレスではありません。</translation>
    </message>
    <message>
        <source>Cannot listen at {address}: {cause}.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>{address} で待ち受けできません：{cause}。</translation>
    </message>
    <message>
        <source>Arcade has no pace "{pace}".</source>
        <extracomment>games/connect/arcade.py</extracomment>
        <translation>アーケードに「{pace}」というペースはありません。</translation>
    </message>
    <message>
        <source>The Journey has levels 1 to {last}.</source>
        <extracomment>games/connect/journey.py</extracomment>
        <translation>旅のステージは1～{last}です。</translation>
    </message>
    <message>
        <source>This board is too small for stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>この盤面は小さすぎて石を置けません。</translation>
    </message>
    <message>
        <source>A new deal is likely to be worth more than this hand.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>この手より、配り直したほうが期待できます。</translation>
    </message>
    <message>
        <source>The hand is ready, and declaring it is worth the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>テンパイです。リスクを取ってリーチする価値があります。</translation>
    </message>
    <message>
        <source>The hand is ready, but declaring it would not repay the deposit and the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>テンパイですが、リーチは供託とリスクに見合いません。</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this one does more for “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>もっと速い打牌もありますが、こちらが「{aim}」に向いています。</translation>
    </message>
    <message>
        <source>Another discard would leave the hand ready, but not worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>別の打牌ならテンパイですが、アガるには点が足りません。</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand should score more.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>もっと速い打牌もありますが、こちらのほうが高くなりそうです。</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand is likelier to win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>もっと速い打牌もありますが、こちらのほうがアガりやすい手です。</translation>
    </message>
    <message>
        <source>That leaves the hand ready, though it must gain in value before it can win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>これでテンパイですが、アガるには手を高くする必要があります。</translation>
    </message>
    <message>
        <source>It brings the hand nearer to “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>「{aim}」に近づきます。</translation>
    </message>
    <message>
        <source>It brings you no nearer, but on balance it does better than passing.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>手は進みませんが、総合的にはパスより得です。</translation>
    </message>
    <message>
        <source>Taking it would leave no way in sight to a hand that is worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>鳴くと、アガれる点に届く見込みがなくなります。</translation>
    </message>
    <message>
        <source>Taking it would lead away from “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>鳴くと「{aim}」から遠ざかります。</translation>
    </message>
    <message>
        <source>Your hand should score more without it.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>鳴かないほうが高くなりそうです。</translation>
    </message>
    <message>
        <source>No yaku: the hand is complete, but it cannot win without one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>役なし：形は完成していますが、役がないとアガれません。</translation>
    </message>
    <message>
        <source>No yaku: this open hand is ready, but it cannot win as it is.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>役なし：鳴いてテンパイしていますが、このままではアガれません。</translation>
    </message>
    <message>
        <source>No yaku: without riichi this hand wins only by drawing its tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>役なし：リーチしないと、ツモでしかアガれません。</translation>
    </message>
    <message>
        <source>Only some of the winning tiles give this hand a yaku.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>役が付くのは、待ち牌の一部だけです。</translation>
    </message>
    <message>
        <source>No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>役の見込みなし：鳴いた手はリーチできないため、ほかの役が必要です。</translation>
    </message>
    <message>
        <source>Claiming this tile gives up riichi, and the hand has no other yaku in sight.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>この牌を鳴くとリーチできず、ほかの役の見込みもありません。</translation>
    </message>
    <message>
        <source>Safe: whoever is in riichi has discarded this tile, and cannot win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>安全：リーチ者の現物なので、ロンされません。</translation>
    </message>
    <message>
        <source>Safe: this tile was let go after the riichi, so that player can no longer win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>安全：リーチ後に通った牌なので、ロンされません。</translation>
    </message>
    <message>
        <source>Safer: only one more of this honour is unseen, so it cannot make a pung.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：この字牌は残り1枚なので、刻子にはなりません。</translation>
    </message>
    <message>
        <source>Safe: you can see all four of this honour, so nobody holds one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>安全：この字牌は4枚見えていて、誰も持っていません。</translation>
    </message>
    <message>
        <source>Safer: you can see all four of this honour. Only thirteen orphans can win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：この字牌は4枚見えていて、当たるのは国士無双だけです。</translation>
    </message>
    <message>
        <source>Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：同じ種類の{rank}が安全なので、両面待ちには当たりません（スジ）。</translation>
    </message>
    <message>
        <source>Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：同じ種類の{rank}がすべて見えているので、両面待ちには当たりません（カベ）。</translation>
    </message>
    <message>
        <source>Safer: the tiles that you can see leave no two-sided wait that wins on this one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：見えている牌から、両面待ちには当たりません。</translation>
    </message>
    <message>
        <source>Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>比較的安全：同じ種類の{low}と{high}が安全なので、両面待ちには当たりません（中スジ）。</translation>
    </message>
    <message numerus="yes">
        <source>{n} other players have discarded it.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>ほかの{n}人が捨てています。</numerusform>
        </translation>
    </message>
    <message>
        <source>An honour of which you can see all four: it fits no pair, pung or chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>4枚見えている字牌は、対子にも刻子にも順子にもなりません。</translation>
    </message>
    <message numerus="yes">
        <source>An honour fits no chow, and {n} more are unseen.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>字牌は順子にならず、見えていないのは残り{n}枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A 1 or a 9 fits only one chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>1と9が入る順子は1通りだけです。</translation>
    </message>
    <message>
        <source>A 2 or an 8 fits two chows.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>2と8が入る順子は2通りです。</translation>
    </message>
    <message>
        <source>A middle tile fits three chows, and nobody else has a discard of it showing.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>中ほどの牌が入る順子は3通りで、他家の捨て牌にも見えていません。</translation>
    </message>
    <message>
        <source>Chinese Official: eight fan</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>国際ルール：8点縛り</translation>
    </message>
    <message>
        <source>Reach the minimum with three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>3色の順子3つで最低点を満たします。</translation>
    </message>
    <message>
        <source>These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn them all: most wins are built on three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>このルールには81の役があり、アガるには花牌を除いて8点が必要です。全部覚える必要はありません。多くのアガリは、3色の順子3つが土台です。</translation>
    </message>
    <message>
        <source>The same chow in each suit is a mixed triple chow, worth 8 fan.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>3色で同じ順子を作ると三色三同順で、8点です。</translation>
    </message>
    <message>
        <source>1 to 9 across the three suits is a mixed straight, also worth 8.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>3色で1から9までそろえると花竜で、これも8点です。</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth 6, so it needs 2 more from small patterns.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>3色で1つずつずれた順子を作ると三色三歩高です。6点なので、小さな役であと2点必要です。</translation>
    </message>
    <message>
        <source>You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind to be ready.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>萬子の234、筒子の345、索子の4と5があります。東を捨ててテンパイしましょう。</translation>
    </message>
    <message>
        <source>A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>三索か六索で手が完成します。三色三歩高になるのはどちらでしょう？</translation>
    </message>
    <message>
        <source>456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could not win on it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>456は345の1つ上です。三索ではロンしても7点しかなく、アガれません。</translation>
    </message>
    <message>
        <source>Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 would spoil all simples, so discard it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>小さな役も積み重なります。平和、断么九、門前清は各2点です。9があると断么九が消えるので、捨てましょう。</translation>
    </message>
    <message>
        <source>Discard the Red dragon, and wait for the 6.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>中を捨てて、六索を待ちましょう。</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo. Choose Mahjong.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>六索が出ました。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, and the discarder pays the fan as well.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>三色三歩高の6点と小さな役3つの6点で、12点です。ほかの全員が8点ずつ払い、放銃者は役の点も払います。</translation>
    </message>
    <message>
        <source>Classical: every hand scores</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>クラシック：全員が得点</translation>
    </message>
    <message>
        <source>Points, doubles, and how to gain from a hand that you lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>点と翻、そしてアガれなくても稼ぐ方法。</translation>
    </message>
    <message>
        <source>In the classical game any complete hand wins, but all four hands are scored. Triplets earn points, and chows earn none. Each double then doubles the sum.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>クラシックでは形が完成すればアガれますが、4人全員の手を計算します。刻子には点が付き、順子には付きません。その合計を1翻ごとに2倍します。</translation>
    </message>
    <message>
        <source>A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or dragons. Which of these earns the most?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>刻子は暗刻だと高く、1、9、風牌、三元牌だとさらに高くなります。いちばん高いのはどれでしょう？</translation>
    </message>
    <message>
        <source>Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>暗刻なので8点です。5の刻子は4点、順子は0点。ポンした刻子は半分になります。</translation>
    </message>
    <message>
        <source>Your hand is far from complete, but its 9s and dragons score even if you lose. Discard the North wind.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>アガリには遠い手ですが、9と三元牌はアガれなくても点になります。北を捨てましょう。</translation>
    </message>
    <message>
        <source>A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>中が出ました！鳴きましょう。三元牌の刻子は、アガれてもアガれなくても得点全体を2倍にします。</translation>
    </message>
    <message>
        <source>Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>一索を捨て、白は残しましょう。対子でも2点になります。</translation>
    </message>
    <message>
        <source>The South wind is not yours, nor the round's, so it would earn no double. Discard it.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>南は自風でも場風でもないので、翻になりません。捨てましょう。</translation>
    </message>
    <message>
        <source>The player on your right has won, and everybody pays the winner. But your 14 points, doubled, make 28, and the other losers owe you the difference to theirs.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>右の人がアガり、全員がその人に支払います。でもあなたの14点は2倍の28点になり、アガれなかったほかの人から点差を受け取れます。</translation>
    </message>
    <message>
        <source>East, the dealer, pays and receives double. As East with 28, what do you get from a loser who has 8?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>親（東家）の収支は2倍です。28点の親は、8点の人からいくら受け取るでしょう？</translation>
    </message>
    <message>
        <source>40 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>40点</translation>
    </message>
    <message>
        <source>20 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>20点</translation>
    </message>
    <message>
        <source>56 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>56点</translation>
    </message>
    <message>
        <source>The difference is 20, and East receives double.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>差は20点で、親はその2倍を受け取ります。</translation>
    </message>
    <message>
        <source>Sets and the pair</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>面子と雀頭</translation>
    </message>
    <message>
        <source>What a winning hand is made of.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>アガリの形を知りましょう。</translation>
    </message>
    <message>
        <source>To win, you need four sets of three tiles, and one pair. This is a winning hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>アガるには、3枚組の面子（メンツ）4つと、2枚組の雀頭（ジャントウ）1つが必要です。これがアガリの形です。</translation>
    </message>
    <message>
        <source>One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>面子の1つが順子（シュンツ）で、同じ種類の連続した3枚です。順子はどれでしょう？</translation>
    </message>
    <message>
        <source>A chow has no gap and keeps to one suit. It never runs on from 9 to 1.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>順子は数が飛ばず、種類も1つだけです。9から1へはつながりません。</translation>
    </message>
    <message>
        <source>The other kind is the pung: three tiles that are exactly alike. Which is a pung?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>もう1つは刻子（コーツ）で、まったく同じ牌3枚です。刻子はどれでしょう？</translation>
    </message>
    <message>
        <source>Winds and dragons have no numbers, so they make pungs and pairs, but never a chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>風牌と三元牌には数がないので、刻子や雀頭にはなっても、順子にはなりません。</translation>
    </message>
    <message>
        <source>Your hand has one chow already. Choose any of its three tiles.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>手牌にはもう順子が1つあります。その3枚のどれかを選びましょう。</translation>
    </message>
    <message>
        <source>A pair is two tiles alike. Choose a tile of your pair, not of your pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>同じ牌2枚を対子（トイツ）といい、雀頭になります。刻子ではなく、対子の牌を選びましょう。</translation>
    </message>
    <message>
        <source>Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>七索と八索は、面子に1枚足りない塔子（ターツ）です。どの牌で完成するでしょう？</translation>
    </message>
    <message>
        <source>The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>六索で6、7、8になります。九索でも完成します。</translation>
    </message>
    <message>
        <source>A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>どれともつながらない牌は孤立牌といい、最初に捨てます。1枚選びましょう。</translation>
    </message>
    <message>
        <source>Pung, chow, and when to pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>ポン、チー、そしてパスのしどころ。</translation>
    </message>
    <message>
        <source>You need not draw every tile yourself: you may claim one that another player has just discarded, if it finishes a set. Begin by discarding the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>すべて自分で引く必要はありません。面子が完成するなら、ほかの人が捨てたばかりの牌をもらえます。これを「鳴く」といいます。まず北を捨てましょう。</translation>
    </message>
    <message>
        <source>A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>中が捨てられ、手牌には2枚あります。ポンは誰からでもできます。「ポン」を選びましょう。</translation>
    </message>
    <message>
        <source>A claimed set is called a meld. It lies face up beside your hand and can no longer be changed. The claim took the place of your draw, so now discard the East wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>鳴いた面子を副露（フーロ）といいます。手牌の横に表向きで置き、もう変えられません。鳴きはツモの代わりなので、次は東を捨てましょう。</translation>
    </message>
    <message>
        <source>The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, who plays just before you. Choose Chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>六筒は手牌の4、5とつながります。チーできるのは、直前に打つ左の人（上家）からだけです。「チー」を選びましょう。</translation>
    </message>
    <message>
        <source>That is three sets and a pair. Discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>これで3面子1雀頭です。孤立牌を捨てましょう。</translation>
    </message>
    <message>
        <source>You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. Claim only what brings you nearer to a win: choose Pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>この1はチーできますが、2、3、4はもう面子です。鳴くのはアガリに近づくときだけ。「パス」を選びましょう。</translation>
    </message>
    <message>
        <source>You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>六索と九索待ちのテンパイです。何を捨てますか？</translation>
    </message>
    <message>
        <source>If two players want the same discard, a win comes first, then a pung, and a chow comes last.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>同じ捨て牌を2人が欲しいときは、アガリ、ポン、チーの順に優先されます。</translation>
    </message>
    <message>
        <source>Kongs</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>カン</translation>
    </message>
    <message>
        <source>Three ways to make a set of four.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>4枚組を作る3つの方法。</translation>
    </message>
    <message>
        <source>Four tiles alike can be laid down as a kong, which counts as one set. You hold all four 5s of Circles. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>同じ牌4枚はカンでき、1つの面子（槓子）になります。手牌に五筒が4枚あります。「カン」を選びましょう。</translation>
    </message>
    <message>
        <source>A kong uses one tile more than other sets, so you drew a replacement from the far end of the wall. This kong is called concealed, since you claimed none of it. Discard the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>槓子はほかの面子より1枚多く使うので、山の反対側から嶺上牌を1枚補充しました。鳴かずに作ったカンを暗槓といいます。北を捨てましょう。</translation>
    </message>
    <message>
        <source>The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>2つ目の方法です。八索が3枚あり、4枚目が捨てられました。「カン」を選びましょう。</translation>
    </message>
    <message>
        <source>This replacement, the Green dragon, is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>嶺上牌の發は役に立ちません。捨てましょう。</translation>
    </message>
    <message>
        <source>You hold two Red dragons, and here is a third. Claim it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>中が2枚あり、3枚目が出ました。鳴きましょう。</translation>
    </message>
    <message>
        <source>Now discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>孤立牌を捨てましょう。</translation>
    </message>
    <message>
        <source>The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. A player who needs that very tile to win may take it, which is called robbing the kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>3つ目の方法です。4枚目の中を引いたので、ポンした刻子に加えられます。「カン」を選びましょう。その牌でアガれる人は横取りでき、これを槍槓といいます。</translation>
    </message>
    <message>
        <source>Nobody robs it, and the replacement finishes your hand. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>槍槓はされず、嶺上牌で手が完成しました。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>With its kongs the hand has 17 tiles, but it is still four sets and a pair. In scoring, a pung and a kong are both called a triplet.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>槓子があるので17枚ですが、やはり4面子1雀頭です。役の計算では、槓子も刻子として扱います。</translation>
    </message>
    <message>
        <source>Hong Kong: three faan</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>香港：3翻縛り</translation>
    </message>
    <message>
        <source>Why a complete hand may not win, and how to make one that does.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>完成してもアガれない理由と、アガれる手の作り方。</translation>
    </message>
    <message>
        <source>Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a pair are not enough: they must make a pattern.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>香港ルールでは手の価値を翻で数え、アガるには3翻必要です。4面子1雀頭だけでは足りず、役が要ります。</translation>
    </message>
    <message>
        <source>Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of these hands has one?</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>対々和と混一色は、それだけで3翻です。どちらかができている手はどれでしょう？</translation>
    </message>
    <message>
        <source>Every tile is a Circle, a wind or a dragon. That is one suit with honours.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>すべて筒子と字牌です。これが混一色です。</translation>
    </message>
    <message>
        <source>You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in the way, good as they look. Discard the 4.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>筒子が8枚と、字牌の対子が2つあります。形は良くても、四萬と五萬だけが邪魔です。四萬を捨てましょう。</translation>
    </message>
    <message>
        <source>A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. Keep to your plan, and discard the 6.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>六萬で順子ができるところでしたが、2色目が入ると3翻を失います。方針どおり、六萬を捨てましょう。</translation>
    </message>
    <message>
        <source>A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind or the round's. Discard your last Character.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>3枚目の中です。三元牌の刻子は1翻で、自風や場風の刻子も同じです。最後の萬子を捨てましょう。</translation>
    </message>
    <message>
        <source>You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>三筒、六筒、九筒待ちのテンパイです。東を捨てましょう。</translation>
    </message>
    <message>
        <source>The player on your left has discarded the 9 of Circles. Choose Mahjong.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>左の人が九筒を捨てました。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus tiles. Every faan raises the payment, and the discarder pays it all.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>混一色の3翻に、三元牌、門前清、花牌なしが各1翻で、6翻です。翻が増えるほど支払いも増え、放銃者が全額を払います。</translation>
    </message>
    <message>
        <source>Winds and flowers</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>風と花牌</translation>
    </message>
    <message>
        <source>Seats, rounds and bonus tiles in a full game.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>一荘戦の席、場、花牌。</translation>
    </message>
    <message>
        <source>In a full game each seat has a wind. The dealer is East, and South, West and North follow in turn. The player on your left deals, and you are next. Which is your wind?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>一荘戦では席ごとに風（自風）があります。親が東で、順に南、西、北です。左の人が親で、あなたはその次。あなたの風はどれでしょう？</translation>
    </message>
    <message>
        <source>You are South. When the deal passes to the right, every seat's wind changes with it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>あなたは南家です。親が右へ移ると、全員の風も変わります。</translation>
    </message>
    <message>
        <source>When everybody has dealt, a round is over. The four rounds are named after the winds too, and this is the East round. A pung of your own wind or of the round's doubles your score.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>全員が親を終えると、1つの場が終わります。4つの場にも風の名前があり、今は東場です。自風か場風の刻子は、得点を2倍にします。</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. You have just drawn one. It was laid out for you, and replaced from the far end of the wall.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>花と季節の牌は花牌です。面子にはなりませんが、アガると1枚4点になります。今1枚引いたので、脇に出して山の反対側から補充しました。</translation>
    </message>
    <message>
        <source>North is neither your wind nor the round's, so it is worth little to you. Discard it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>北は自風でも場風でもないので、あまり価値がありません。捨てましょう。</translation>
    </message>
    <message>
        <source>Here is your own wind, and you hold two of them. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>自風が出ました。手牌に2枚あります。鳴きましょう。</translation>
    </message>
    <message>
        <source>Discard your last spare tile.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>最後の孤立牌を捨てましょう。</translation>
    </message>
    <message>
        <source>This tile finishes your hand.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>この牌で手が完成します。</translation>
    </message>
    <message>
        <source>Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, and the dealer pays and receives double. The highest score after the last round wins.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>自風で28点が2倍の56点になりました。一荘戦では全員がアガった人に支払い、親の収支は2倍です。最後の場が終わったとき、最高点の人が勝ちです。</translation>
    </message>
    <message>
        <source>Scoring a hand</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>点数計算</translation>
    </message>
    <message>
        <source>Points first, then doubles.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>まず点、次に翻。</translation>
    </message>
    <message>
        <source>A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s, 9s, winds and dragons, which are called majors, and doubled again if you claimed none of it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>アガると20点です。順子は0点、刻子は2点が加わります。1、9、風牌、三元牌（么九牌）なら2倍、鳴かずに作ればさらに2倍です。</translation>
    </message>
    <message>
        <source>You were dealt this pung of 9s, so it is concealed. What does it add?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>この9の刻子は配牌からあったので暗刻です。何点でしょう？</translation>
    </message>
    <message>
        <source>2 for a pung, doubled for a major, and doubled again for being concealed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>刻子の2点が、么九牌で2倍、暗刻でさらに2倍になります。</translation>
    </message>
    <message>
        <source>Some patterns double the whole score. A pung of dragons is one, so keep those two and discard a wind.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>得点全体を2倍にする（1翻の）役もあります。三元牌の刻子もその1つ。この2枚は残して、風牌を捨てましょう。</translation>
    </message>
    <message>
        <source>There is your double. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>1翻になる牌が出ました。鳴きましょう。</translation>
    </message>
    <message>
        <source>You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for the dragons. The dragons also give one double. What is the total?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>アガリ牌をツモりました！その2点を、アガリの20点、9の8点、三元牌の4点に足します。三元牌には1翻も付きます。合計は？</translation>
    </message>
    <message>
        <source>34 points, doubled once, are 68. A second double would make 136.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>34点に1翻で68点です。2翻なら136点になります。</translation>
    </message>
    <message>
        <source>Choose Mahjong, and check the sum on the score sheet.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>「アガリ」を選んで、点数表で計算を確かめましょう。</translation>
    </message>
    <message>
        <source>The game always adds up for you. How to Play, in the Help menu, lists every pattern with an example.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>計算はいつも自動です。ヘルプメニューの「遊び方」に、すべての役が例付きで載っています。</translation>
    </message>
    <message>
        <source>Good waits</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>良い待ち</translation>
    </message>
    <message>
        <source>Wait for many tiles, not for few.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>待ち牌は多いほど有利です。</translation>
    </message>
    <message>
        <source>The tiles that would finish your hand are its wait. Which part-set can be finished by two different tiles?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>手を完成させる牌を「待ち」といいます。2種類の牌で完成する塔子はどれでしょう？</translation>
    </message>
    <message>
        <source>5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>5と6なら4か7で完成し、最大8枚です。ほかはどれも4枚しかありません。</translation>
    </message>
    <message>
        <source>With three sets made, these two pairs are left. What would finish the hand?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>面子が3つでき、この2つの対子が残りました。何で完成するでしょう？</translation>
    </message>
    <message>
        <source>Either pair can become a pung, and the other stays as the pair. Only two of each are left.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>どちらかが刻子になれば、もう一方が雀頭です。残りは2枚ずつしかありません。</translation>
    </message>
    <message>
        <source>The guide has grouped your hand, and does this counting for you. Point at a tile, or move to it with the arrow keys, to see below what would help without it. In your own games, Guide on the toolbar shows it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>ガイドが手牌を組に分け、枚数も数えてくれます。牌を指すか矢印キーで移動すると、その牌を捨てたときの有効牌が下に出ます。実戦では、ツールバーの「ガイド」で表示できます。</translation>
    </message>
    <message>
        <source>Two of your discards make the hand ready. Find the one that leaves the better wait.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>テンパイになる打牌は2つあります。待ちが良いほうを見つけましょう。</translation>
    </message>
    <message>
        <source>The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>七索でアガリです。3と5で待っていたら、逃していました。</translation>
    </message>
    <message>
        <source>A hand worth winning</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>高い手を作る</translation>
    </message>
    <message>
        <source>Doubles that cost little speed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>速さをあまり落とさずに翻を付けます。</translation>
    </message>
    <message>
        <source>The tiles from 2 to 8 are called simples. A hand of nothing else earns a double.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>2から8の牌を中張牌といいます。それだけで作った手（断么九）は1翻です。</translation>
    </message>
    <message>
        <source>Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. Discard so that the hand is worth more.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>筒子の6、7、8、9は1枚余っていて、どちらの端も切れます。手が高くなるほうを捨てましょう。</translation>
    </message>
    <message>
        <source>You claimed nothing on the way, which adds 10 points. Choose Mahjong.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>一度も鳴かなかったので、10点加わります。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>The same wait, and twice the score: 60 in place of 30.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>同じ待ちで得点は2倍。30点が60点になりました。</translation>
    </message>
    <message>
        <source>One suit with honours earns a double, and one suit alone earns four: sixteen times the points.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>1色と字牌だけ（混一色）なら1翻、1色だけ（清一色）なら4翻で、16倍です。</translation>
    </message>
    <message>
        <source>Look at this new hand. Choose a tile of the suit that it should collect.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>新しい手を見てください。集めるべき種類の牌を選びましょう。</translation>
    </message>
    <message>
        <source>Discard a tile that such a hand cannot use.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>その手で使えない牌を捨てましょう。</translation>
    </message>
    <message>
        <source>Follow a suit only when the deal hands it to you, with nine or ten tiles of it. Most hands are won by whoever is quickest, and a slow hand that loses scores nothing.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>一色手を狙うのは、配牌に9～10枚あるときだけにしましょう。たいていは最も速い人がアガり、遅い手はアガれなければ0点です。</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>守備</translation>
    </message>
    <message>
        <source>See a win coming, and do not give it away.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>アガリの気配を読み、放銃を避けます。</translation>
    </message>
    <message>
        <source>Under many rules, as in this hand, whoever discards the winning tile pays for everybody. The player on your right has three melds and may be ready, while your hand is far from it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>この局のように、アガリ牌を捨てた人（放銃者）が全員分を払うルールは多くあります。右の人は3つ鳴いていてテンパイかもしれませんが、あなたの手はまだ遠い状態です。</translation>
    </message>
    <message>
        <source>These are that player's melds, and the discards have no Circles. Which tile is the most dangerous?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>これがその人の副露で、捨て牌に筒子はありません。最も危険な牌はどれでしょう？</translation>
    </message>
    <message>
        <source>The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>副露から筒子の混一色が読めます。また、中ほどの牌は1や9より多くの待ちに当たります。</translation>
    </message>
    <message>
        <source>Give up on winning, and discard a tile that this player has discarded too: it is unlikely to be wanted now. The guide shows over each tile its chance of giving away a win.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>アガリはあきらめ、この人も捨てている牌を切りましょう。今さら必要とは考えにくい牌です。ガイドは各牌の上に放銃の確率を示します。</translation>
    </message>
    <message>
        <source>Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost you the same. Press on when your hand is ready or valuable, and play safe when it is not.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>ほかの人が三筒を捨てて放銃しました。あなたの3や6でも同じ目に遭っていました。テンパイや高い手なら押し、そうでなければオリましょう。</translation>
    </message>
    <message>
        <source>A hand of your own</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>自分で打つ</translation>
    </message>
    <message>
        <source>Play a hand of Four rounds to its end.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>一荘戦の1局を最後まで打ちます。</translation>
    </message>
    <message>
        <source>Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard spares. If you are unsure, Hint on the toolbar gives a move and its reason.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>ここからは自分で選びます。相手も本気です。面子と塔子を残し、孤立牌を捨てましょう。迷ったら、ツールバーの「ヒント」が打ち方と理由を教えます。</translation>
    </message>
    <message>
        <source>Won or lost, that was a real hand: even good players win only about one in four. After your own games, Review shows what you could have done better.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>勝っても負けても、これが実戦です。上手な人でも、アガれるのは4回に1回ほど。対局後は「振り返り」で改善点を確認できます。</translation>
    </message>
    <message>
        <source>Yaku and dora</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>役とドラ</translation>
    </message>
    <message>
        <source>A complete hand wins only if it has a pattern that counts.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>形が完成しても、役がなければアガれません。</translation>
    </message>
    <message>
        <source>In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a list of patterns. Choose yours early, before you claim any tile.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチ麻雀では、4面子1雀頭だけでは足りません。アガるには、決められた形である「役」が必要です。鳴く前に、早めに役を決めましょう。</translation>
    </message>
    <message>
        <source>The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and discard the lone East wind.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>いちばん簡単な役は三元牌の刻子です。手牌の發2枚は残し、1枚だけの東を捨てましょう。</translation>
    </message>
    <message>
        <source>There is the third Green dragon. Claim the pung, and your yaku is certain.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>3枚目の發が出ました。ポンすれば役が確定します。</translation>
    </message>
    <message>
        <source>Now any sets will do for the rest. Discard the lone 9 of Characters.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>残りはどんな面子でも構いません。孤立した九萬を捨てましょう。</translation>
    </message>
    <message>
        <source>One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that comes next after it is the dora, and each one adds a han to a win. Choose your dora.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>山の1枚が表向きになっています。これがドラ表示牌で、今は二萬です。その次の牌がドラで、アガると1枚につき1翻増えます。ドラを選びましょう。</translation>
    </message>
    <message>
        <source>You drew a pair of nines. Discard the 1 of Circles, and you are ready.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>9が対子になりました。一筒を捨てればテンパイです。</translation>
    </message>
    <message>
        <source>That is your 3 of Bamboo. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>待っていた三索です。アガりましょう。</translation>
    </message>
    <message>
        <source>One han for the dragons and one for the dora. Each han doubles the score. A dora is no yaku, though: without the dragons this hand could not have won.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>發で1翻、ドラで1翻。1翻ごとに得点は2倍になります。ただしドラは役ではないので、發がなければアガれませんでした。</translation>
    </message>
    <message>
        <source>The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would spoil it?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>最もよく出る役は断么九（タンヤオ）で、2から8の牌だけで作ります。これを崩してしまう面子はどれでしょう？</translation>
    </message>
    <message>
        <source>One 9 is enough to spoil it. So is a 1, a wind or a dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>9が1枚あるだけで崩れます。1、風牌、三元牌も同じです。</translation>
    </message>
    <message>
        <source>Only two of your tiles are not simples. Discard the wind first.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>中張牌でないのは2枚だけです。まず風牌を捨てましょう。</translation>
    </message>
    <message>
        <source>All simples counts in an open hand too, so you may claim. Take this five for a chow. It is a red five, which adds a han as a dora does.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>断么九は鳴いても成立します。この5をチーしましょう。赤5なので、ドラと同じく1翻増えます。</translation>
    </message>
    <message>
        <source>Discard the tile that stands between you and your yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>役の邪魔になっている牌を捨てましょう。</translation>
    </message>
    <message>
        <source>Every tile is a simple, and so is this one. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>手牌はすべて中張牌で、この牌もそうです。アガりましょう。</translation>
    </message>
    <message>
        <source>Before you claim, always ask which yaku the hand will have. The guide warns you when it sees none, and How to Play lists them all.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>鳴く前に、何の役が付くかを必ず考えましょう。役が見えないときはガイドが警告します。役の一覧は「遊び方」にあります。</translation>
    </message>
    <message>
        <source>Declaring riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチをかける</translation>
    </message>
    <message>
        <source>Bet 1,000 points on a concealed hand, and give it a yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>門前の手に1,000点を賭けて、役を付けます。</translation>
    </message>
    <message>
        <source>Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. You have claimed nothing, so you can give it one by declaring riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>東を捨てれば三索待ちのテンパイですが、役がありません。まだ鳴いていないので、リーチで役を付けられます。</translation>
    </message>
    <message>
        <source>Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチには1,000点の供託が必要で、次にアガった人が受け取ります。ほかの代償は何でしょう？</translation>
    </message>
    <message>
        <source>I can no longer change my hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>手を変えられなくなる</translation>
    </message>
    <message>
        <source>I must show my tiles</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>手牌を見せることになる</translation>
    </message>
    <message>
        <source>I can no longer win on a discard</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>ロンできなくなる</translation>
    </message>
    <message>
        <source>From then on you discard every tile that you draw and cannot win with, however dangerous.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>以後、アガリ牌以外はどんなに危険でもツモ切りします。</translation>
    </message>
    <message>
        <source>Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see when you declared.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチして東を捨てましょう。いつリーチしたか分かるよう、その牌は横向きに置かれます。</translation>
    </message>
    <message>
        <source>You have drawn the 3 of Bamboo at once. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>すぐに三索をツモりました。アガりましょう。</translation>
    </message>
    <message>
        <source>Riichi is one han, drawing the tile yourself another, and winning within one turn a third. Riichi also turns up a hidden indicator, which has made dora of your pair of nines.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチで1翻、ツモで1翻、1巡以内のアガリ（一発）で1翻です。リーチでは裏ドラもめくられ、9の対子がドラになりました。</translation>
    </message>
    <message>
        <source>Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on two kinds of tile is best.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>この局を最後まで打ちましょう。チーもポンもせず、テンパイしたらリーチです。2種類の牌で待つのが理想です。</translation>
    </message>
    <message>
        <source>Riichi is usually right for a ready hand with a good wait. It is less so with few winning tiles left, or when another player has declared before you.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>良い待ちのテンパイなら、たいていリーチが正解です。待ち牌が残り少ないときや、先にリーチされているときは慎重に。</translation>
    </message>
    <message>
        <source>Furiten</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>フリテン</translation>
    </message>
    <message>
        <source>When a ready hand may not win on a discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>テンパイでもロンできない場合。</translation>
    </message>
    <message>
        <source>You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East wind, and you are waiting for the 2 or the 5 of Bamboo.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>最初に二索を捨て、今度は三索を引きました。東を捨てると、二索と五索待ちになります。</translation>
    </message>
    <message>
        <source>The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>右の人が五索を捨てましたが、アガれませんでした。なぜでしょう？</translation>
    </message>
    <message>
        <source>I have discarded the 2 of Bamboo</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>自分で二索を捨てている</translation>
    </message>
    <message>
        <source>My hand has no yaku</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>役がない</translation>
    </message>
    <message>
        <source>I have not declared riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチしていない</translation>
    </message>
    <message>
        <source>This is furiten. While any one of your winning tiles is among your own discards, you can win on nobody's discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>これがフリテンです。待ち牌のどれかが自分の捨て牌にある間は、誰からもロンできません。</translation>
    </message>
    <message>
        <source>You could escape by changing the wait. Or keep it, and discard the Green dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>待ちを変えれば解消できます。今回はそのままにして、發を捨てましょう。</translation>
    </message>
    <message>
        <source>A furiten hand may still win with a tile that it draws. Win now.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>フリテンでもツモならアガれます。アガりましょう。</translation>
    </message>
    <message>
        <source>The same hand, and this time no 2 is among your discards. You could win on this tile. Pass instead, to see what happens.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>同じ手ですが、今度は捨て牌に2がありません。この牌でアガれますが、試しにパスしてみましょう。</translation>
    </message>
    <message>
        <source>The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you furiten until your own turn. Discard the Red dragon, and that is over.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>次に五索が出ましたが、アガれませんでした。アガリ牌を見逃すと、自分の番までフリテンになります。中を捨てれば解消です。</translation>
    </message>
    <message>
        <source>Now you may win on a discard again.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>これでまたロンできます。</translation>
    </message>
    <message>
        <source>Suppose that you had declared riichi before you passed. How long would the furiten last?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>もしリーチの後に見逃していたら、フリテンはいつまで続くでしょう？</translation>
    </message>
    <message>
        <source>For the rest of the hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>その局の終わりまで</translation>
    </message>
    <message>
        <source>Until my next turn</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>次の自分の番まで</translation>
    </message>
    <message>
        <source>There would be none</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>フリテンにならない</translation>
    </message>
    <message>
        <source>After riichi there is no way back: only a tile that you draw can win.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチ後は解消できず、ツモでしかアガれません。</translation>
    </message>
    <message>
        <source>Folding</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>ベタオリ</translation>
    </message>
    <message>
        <source>Give up a poor hand, and find the safe tiles against a riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>悪い手はあきらめ、リーチへの安全牌を探します。</translation>
    </message>
    <message>
        <source>The player on your left has declared riichi, and your hand is far from ready. Whoever discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>左の人がリーチしましたが、あなたの手はテンパイにほど遠い状態です。放銃すると全額を払います。アガリは忘れ、安全牌を捨ててオリましょう。</translation>
    </message>
    <message>
        <source>Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that player's discards, and discard a tile that is sure to be safe.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>フリテンがあるため、自分で捨てた牌（現物）ではロンできません。その人の捨て牌を見て、確実に安全な牌を捨てましょう。</translation>
    </message>
    <message>
        <source>Every tile that anyone has discarded since the riichi is safe too, for it was let go. You hold one of those. Discard it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>リーチ後に誰かが捨てて通った牌も安全です。手牌に1枚あります。捨てましょう。</translation>
    </message>
    <message>
        <source>No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The 4 of Circles is among that player's discards. Which tile does that make safer?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>確実な安全牌はもうありません。リーチの多くは、この2と3が1と4を待つような両面待ちです。その人の捨て牌には四筒があります。比較的安全になる牌はどれでしょう？</translation>
    </message>
    <message>
        <source>A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not safe: a wait for a pair or a pung could still win on it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>1を両面で待つと、4でフリテンになります。これをスジといいます。ただし絶対ではなく、単騎やシャンポン待ちには当たります。</translation>
    </message>
    <message>
        <source>Discard the 1 of Circles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>一筒を捨てましょう。</translation>
    </message>
    <message>
        <source>Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. In your own games the guide marks the safe tiles against a riichi, and says why.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>ほかの人が八索を捨てて放銃しました。あなたも持っていましたが、失点はありません。実戦では、ガイドがリーチへの安全牌とその理由を示します。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>{line}行目：{cause}</translation>
    </message>
    <message>
        <source>"{key}" is missing or wrong.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>「{key}」がないか、正しくありません。</translation>
    </message>
    <message>
        <source>Some tiles are hidden. Only a log that shows all four hands can be read.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>伏せられた牌があります。読み込めるのは、4人全員の手牌がある牌譜だけです。</translation>
    </message>
    <message>
        <source>The gzipped file is damaged.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>gzip ファイルが壊れています。</translation>
    </message>
    <message>
        <source>The log is larger than {limit} MB when unpacked.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>牌譜を展開すると {limit} MB を超えます。</translation>
    </message>
    <message>
        <source>A log has at most {count} events.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>牌譜のイベントは{count}個までです。</translation>
    </message>
    <message>
        <source>This is not an mjai event, which is one JSON object on a line.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>mjai のイベント（1行に1つの JSON オブジェクト）ではありません。</translation>
    </message>
    <message>
        <source>The hand is already over.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>この局はもう終わっています。</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>ほかのプレイヤーの番です。</translation>
    </message>
    <message>
        <source>The player has not drawn a tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>そのプレイヤーはまだツモっていません。</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>そのプレイヤーはその牌を持っていません。</translation>
    </message>
    <message>
        <source>Only a discard may follow a chow or pung.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>チーやポンの後は、捨てることしかできません。</translation>
    </message>
    <message>
        <source>That tile can be claimed only to win.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>その牌はロンしかできません。</translation>
    </message>
    <message>
        <source>The hand is not complete.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>手が完成していません。</translation>
    </message>
    <message>
        <source>The player does not hold the tiles for that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>そのプレイヤーは、その面子に必要な牌を持っていません。</translation>
    </message>
    <message>
        <source>Only the next player may claim a chow.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>チーできるのは次のプレイヤーだけです。</translation>
    </message>
    <message>
        <source>The wall has no tile left to replace a kong.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>カンの補充牌が山に残っていません。</translation>
    </message>
    <message>
        <source>That tile is not on offer from that player.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>そのプレイヤーからその牌は出ていません。</translation>
    </message>
    <message>
        <source>The hand ends, and the log has not given a kong's indicator.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>カンドラ表示牌が牌譜にないまま、局が終わっています。</translation>
    </message>
    <message>
        <source>Those tiles do not make that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>その牌ではその面子になりません。</translation>
    </message>
    <message>
        <source>The log ends the hand in a draw, but no rule ends it here.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>牌譜では流局ですが、ここで流局になるルールはありません。</translation>
    </message>
    <message>
        <source>Line {line}: "{event}" by player {player} is against the rules. {cause}</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>{line}行目：プレイヤー{player}の「{event}」はルール違反です。{cause}</translation>
    </message>
    <message>
        <source>This is a game for three players. Only games for four can be read.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>これは3人打ちです。読み込めるのは4人打ちだけです。</translation>
    </message>
    <message>
        <source>A game has at most {count} hands.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>1回の対局は{count}局までです。</translation>
    </message>
    <message>
        <source>The hand stops here with neither a win nor a draw.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>アガリも流局もないまま、局がここで途切れています。</translation>
    </message>
    <message>
        <source>There is no finished hand of an mjai log in this file.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>このファイルには、終局した mjai 牌譜がありません。</translation>
    </message>
    <message>
        <source>This move is outside any hand.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>この手はどの局にも属していません。</translation>
    </message>
    <message>
        <source>A second game starts here. Give each game a file of its own.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>ここから2つ目の対局が始まります。対局ごとにファイルを分けてください。</translation>
    </message>
    <message>
        <source>There is one {tile} more than the set has.</source>
        <extracomment>games/table/mjai/walls.py</extracomment>
        <translation>{tile}が1セットの枚数より1枚多くあります。</translation>
    </message>
    <message>
        <source>There is no tile {typed}.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>{typed} という牌はありません。</translation>
    </message>
    <message>
        <source>This needs four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>4人必要です。</translation>
    </message>
    <message>
        <source>Seat four</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>4人にする</translation>
    </message>
    <message>
        <source>Wind rounds set the length, and need four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>長さを場の数で決めるには、4人必要です。</translation>
    </message>
    <message>
        <source>Play a number of hands</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>局数で指定する</translation>
    </message>
    <message>
        <source>An evening holds at most {limit} lines.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>1回の記録は{limit}行までです。</translation>
    </message>
    <message>
        <source>Hand {number} would no longer be possible. {cause}</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>{number}局目が成立しなくなります。{cause}</translation>
    </message>
    <message>
        <source>This evening's record is damaged.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>この記録は壊れています。</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>全員の名前が必要です。</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>名前は{limit}文字までです。</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>同じ名前の人が2人います。</translation>
    </message>
    <message>
        <source>Say who won, or that nobody did.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>アガった人か、流局かを指定してください。</translation>
    </message>
    <message>
        <source>A hand cannot end in this kind of draw here.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>ここではこの種類の流局にはできません。</translation>
    </message>
    <message>
        <source>Say who earned the prize for this draw.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>この流局で得点する人を指定してください。</translation>
    </message>
    <message>
        <source>This hand names a seat that is not at the table.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>この局には、卓にない席が指定されています。</translation>
    </message>
    <message>
        <source>Nobody wins from themselves. Choose the wall for a self-drawn win.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>自分からはロンできません。ツモなら山を選んでください。</translation>
    </message>
    <message>
        <source>These rules do not let so many win on one tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>このルールでは、1枚の牌でそれだけの人数はアガれません。</translation>
    </message>
    <message>
        <source>Being ready does not count under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>このルールではテンパイは点数に関係しません。</translation>
    </message>
    <message>
        <source>A penalty is at most {limit}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>罰符は{limit}までです。</translation>
    </message>
    <message>
        <source>The winner's hand needs its winning tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>アガった手にはアガリ牌が必要です。</translation>
    </message>
    <message>
        <source>This hand is complete, but worth too little to win with.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>手は完成していますが、アガるには点が足りません。</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>アガっていない手は13枚です。</translation>
    </message>
    <message>
        <source>Give the hand's value, or its tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>手の点数か、牌を入力してください。</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules: values run from {lowest} to {highest}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>このルールに{value}の手はありません。範囲は{lowest}～{highest}です。</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>このルールに{value}の手はありません。</translation>
    </message>
    <message>
        <source>The line has more than {limit} characters.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>行が{limit}文字を超えています。</translation>
    </message>
    <message>
        <source>Begin with the name of one player. "{word}" is not one.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>プレイヤー1人の名前で始めてください。「{word}」は該当しません。</translation>
    </message>
    <message>
        <source>Say which player the winning tile came from.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>放銃した人を指定してください。</translation>
    </message>
    <message>
        <source>Two winners share one discard, from one player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>ダブロンは、同じ人の同じ捨て牌に限ります。</translation>
    </message>
    <message>
        <source>A self-drawn tile comes from no player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>ツモに放銃者はいません。</translation>
    </message>
    <message>
        <source>The hand is worth too little to win with.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>アガるには点が足りません。</translation>
    </message>
    <message>
        <source>With the other three face up</source>
        <extracomment>games/table/rules/chinese_official/conditions.py</extracomment>
        <translation>残り3枚が場に見えている</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>大四喜</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>大三元</translation>
    </message>
    <message>
        <source>Seven shifted pairs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>連七対</translation>
    </message>
    <message>
        <source>Pairs of seven numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で連続する7つの対子。</translation>
    </message>
    <message>
        <source>All terminals</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>清么九</translation>
    </message>
    <message>
        <source>All honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>字一色</translation>
    </message>
    <message>
        <source>Four concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>四暗刻</translation>
    </message>
    <message>
        <source>Pure terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色双竜会</translation>
    </message>
    <message>
        <source>In one suit: 123 twice, 789 twice and a pair of 5s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で、123を2組、789を2組と、5の雀頭。</translation>
    </message>
    <message>
        <source>Quadruple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色四同順</translation>
    </message>
    <message>
        <source>The same chow four times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類の同じ順子4組。</translation>
    </message>
    <message>
        <source>Four pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色四節高</translation>
    </message>
    <message>
        <source>Triplets of four numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で連続する4つの刻子。</translation>
    </message>
    <message>
        <source>Four pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色四歩高</translation>
    </message>
    <message>
        <source>Four chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で、1つずつまたは2つずつずれた順子4組。</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>三槓</translation>
    </message>
    <message>
        <source>Melded or concealed.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>明槓でも暗槓でもよい。</translation>
    </message>
    <message>
        <source>All terminals and honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>混么九</translation>
    </message>
    <message>
        <source>Nothing is claimed before the winning tile. Four alike may be two pairs.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>アガリ牌より前に鳴かない。同じ牌4枚を対子2つにできる。</translation>
    </message>
    <message>
        <source>Greater honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>七星不靠</translation>
    </message>
    <message>
        <source>All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>字牌7種すべてと、別々の種類の147、258、369から1枚ずつ7枚。</translation>
    </message>
    <message>
        <source>All even pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全双刻</translation>
    </message>
    <message>
        <source>Four triplets and a pair, all of 2s, 4s, 6s and 8s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>2、4、6、8だけの刻子4つと雀頭。</translation>
    </message>
    <message>
        <source>Full flush</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>清一色</translation>
    </message>
    <message>
        <source>Pure triple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色三同順</translation>
    </message>
    <message>
        <source>The same chow three times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類の同じ順子3組。</translation>
    </message>
    <message>
        <source>Pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色三節高</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で連続する3つの刻子。</translation>
    </message>
    <message>
        <source>Only 7s, 8s and 9s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>7、8、9だけ。</translation>
    </message>
    <message>
        <source>Middle tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全中</translation>
    </message>
    <message>
        <source>Only 4s, 5s and 6s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>4、5、6だけ。</translation>
    </message>
    <message>
        <source>Lower tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全小</translation>
    </message>
    <message>
        <source>Only 1s, 2s and 3s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>1、2、3だけ。</translation>
    </message>
    <message>
        <source>Pure straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>清竜</translation>
    </message>
    <message>
        <source>Three-suited terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>三色双竜会</translation>
    </message>
    <message>
        <source>123 and 789 in each of two suits, and a pair of 5s in the third.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>2色それぞれの123と789に、残る1色の5の雀頭。</translation>
    </message>
    <message>
        <source>Pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>一色三歩高</translation>
    </message>
    <message>
        <source>Three chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>同じ種類で、1つずつまたは2つずつずれた順子3組。</translation>
    </message>
    <message>
        <source>All fives</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全帯五</translation>
    </message>
    <message>
        <source>Each set and the pair has a 5.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>すべての面子と雀頭に5を含む。</translation>
    </message>
    <message>
        <source>Triple pung</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>三同刻</translation>
    </message>
    <message>
        <source>Triplets of the same number in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>3色すべてで同じ数の刻子。</translation>
    </message>
    <message>
        <source>Three concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>三暗刻</translation>
    </message>
    <message>
        <source>Lesser honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>全不靠</translation>
    </message>
    <message>
        <source>Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>字牌と、別々の種類の147、258、369から、1枚ずつ14枚。</translation>
    </message>
    <message>
        <source>Knitted straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>組合竜</translation>
    </message>
    <message>
        <source>147, 258 and 369, each in its own suit, stand for three chows.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>別々の種類の147、258、369を、順子3組とみなす。</translation>
    </message>
    <message>
        <source>Upper four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>大于五</translation>
    </message>
    <message>
        <source>Only the numbers 6 to 9.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>6～9だけ。</translation>
    </message>
    <message>
        <source>Lower four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>小于五</translation>
    </message>
    <message>
        <source>Only the numbers 1 to 4.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>1～4だけ。</translation>
    </message>
    <message>
        <source>Big three winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>三風刻</translation>
    </message>
    <message>
        <source>Triplets of three winds.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>風牌3種の刻子。</translation>
    </message>
    <message>
        <source>Mixed straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>花竜</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>別々の種類の123、456、789の順子。</translation>
    </message>
    <message>
        <source>Reversible tiles</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>推不倒</translation>
    </message>
    <message>
        <source>Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>逆さでも同じに見える牌だけ：筒子の1234589、索子の245689、白。</translation>
    </message>
    <message>
        <source>Mixed triple chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>三色三同順</translation>
    </message>
    <message>
        <source>The same chow in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>3色すべてで同じ順子。</translation>
    </message>
    <message>
        <source>Mixed shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>三色三節高</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>別々の種類で、数が連続する3つの刻子。</translation>
    </message>
    <message>
        <source>Chicken hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>無番和</translation>
    </message>
    <message>
        <source>A complete hand that earns no other fan, flowers aside.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>花牌のほかに何の役も付かないアガリ。</translation>
    </message>
    <message>
        <source>Last tile draw</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>妙手回春</translation>
    </message>
    <message>
        <source>Last tile claim</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>海底撈月</translation>
    </message>
    <message>
        <source>Out with replacement tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>槓上開花</translation>
    </message>
    <message>
        <source>Robbing the kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>搶槓和</translation>
    </message>
    <message>
        <source>Two concealed kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>双暗槓</translation>
    </message>
    <message>
        <source>Two kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>鳴かずに作った槓子2つ。</translation>
    </message>
    <message>
        <source>All pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>碰碰和</translation>
    </message>
    <message>
        <source>Half flush</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>混一色</translation>
    </message>
    <message>
        <source>Mixed shifted chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>三色三歩高</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>3色で1つずつずれた順子。</translation>
    </message>
    <message>
        <source>All types</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>五門斉</translation>
    </message>
    <message>
        <source>All three suits, a wind and a dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>数牌3種、風牌、三元牌をすべて含む。</translation>
    </message>
    <message>
        <source>Melded hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>全求人</translation>
    </message>
    <message>
        <source>Four claimed sets, and the pair finished with a discard.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>4面子を鳴き、雀頭をロンで完成させる。</translation>
    </message>
    <message>
        <source>Two dragon pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>双箭刻</translation>
    </message>
    <message>
        <source>Triplets of two dragons.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>三元牌2種の刻子。</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>全帯么</translation>
    </message>
    <message>
        <source>Fully concealed hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>不求人</translation>
    </message>
    <message>
        <source>Self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>鳴かずにツモでアガる。</translation>
    </message>
    <message>
        <source>Two melded kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>双明槓</translation>
    </message>
    <message>
        <source>If one of the two is concealed, it adds its own fan.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>片方が暗槓なら、その点も加わる。</translation>
    </message>
    <message>
        <source>Last tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>和絶張</translation>
    </message>
    <message>
        <source>The other three of the winning tile lie face up, in discards or melds.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>アガリ牌の残り3枚が、捨て牌か副露に見えている。</translation>
    </message>
    <message>
        <source>Dragon pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>箭刻</translation>
    </message>
    <message>
        <source>Prevalent wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>圏風刻</translation>
    </message>
    <message>
        <source>A triplet of the wind that names the round.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>場風の刻子。</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>門風刻</translation>
    </message>
    <message>
        <source>A triplet of your own wind; the dealer is East.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>自風の刻子。親は東。</translation>
    </message>
    <message>
        <source>All chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>平和</translation>
    </message>
    <message>
        <source>Four chows, and a pair that is not of honours.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>順子4つと、字牌以外の雀頭。</translation>
    </message>
    <message>
        <source>Tile hog</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>四帰一</translation>
    </message>
    <message>
        <source>All four of a tile, without making a kong of them.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>同じ牌4枚を、カンせずに使う。</translation>
    </message>
    <message>
        <source>Double pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>双同刻</translation>
    </message>
    <message>
        <source>Triplets of the same number in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>2色で同じ数の刻子。</translation>
    </message>
    <message>
        <source>Two concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>双暗刻</translation>
    </message>
    <message>
        <source>A kong made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>鳴かずに作った槓子。</translation>
    </message>
    <message>
        <source>Pure double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>一般高</translation>
    </message>
    <message>
        <source>The same chow twice, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>同じ種類の同じ順子2組。</translation>
    </message>
    <message>
        <source>Mixed double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>喜相逢</translation>
    </message>
    <message>
        <source>The same chow in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>2色で同じ順子。</translation>
    </message>
    <message>
        <source>Short straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>連六</translation>
    </message>
    <message>
        <source>Two chows that make six numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>同じ種類で6つの数が連続する順子2組。</translation>
    </message>
    <message>
        <source>Two terminal chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>老少副</translation>
    </message>
    <message>
        <source>123 and 789 of one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>同じ種類の123と789。</translation>
    </message>
    <message>
        <source>Pung of terminals or honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>么九刻</translation>
    </message>
    <message>
        <source>A triplet of 1s, of 9s, or of a wind that scores nothing else.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>1、9、またはほかの役にならない風牌の刻子。</translation>
    </message>
    <message>
        <source>Melded kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>明槓</translation>
    </message>
    <message>
        <source>A kong that was claimed, or added to a melded pung.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>鳴いて作った槓子、またはポンに加えた槓子。</translation>
    </message>
    <message>
        <source>One voided suit</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>缺一門</translation>
    </message>
    <message>
        <source>One of the three suits is missing.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>数牌3種のうち1種がない。</translation>
    </message>
    <message>
        <source>No honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>無字</translation>
    </message>
    <message>
        <source>No wind or dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>風牌も三元牌もない。</translation>
    </message>
    <message>
        <source>Edge wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>辺張</translation>
    </message>
    <message>
        <source>The only tile that could win was the 3 of 123, or the 7 of 789.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>待ちが123の3、または789の7だけ。</translation>
    </message>
    <message>
        <source>Closed wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>坎張</translation>
    </message>
    <message>
        <source>The only tile that could win was the middle one of a chow.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>待ちが順子の真ん中だけ。</translation>
    </message>
    <message>
        <source>Single wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>単調将</translation>
    </message>
    <message>
        <source>The only tile that could win was the second of the pair.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>待ちが雀頭の片割れだけ。</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>自摸</translation>
    </message>
    <message>
        <source>Flower tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>Each flower or season. These do not count towards the minimum.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>花か季節の牌1枚ごと。最低点には数えない。</translation>
    </message>
    <message numerus="yes">
        <source>{n} fan</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>{n}点</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs:</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>アガリの最低条件：</translation>
    </message>
    <message>
        <source>Seven pairs and the like can be fully concealed</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>七対子などにも不求人を認める</translation>
    </message>
    <message>
        <source>The other three of the winning tile cannot be face up while the hand conceals one.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>手牌に同じ牌があるなら、アガリ牌の残り3枚が場に見えていることはありません。</translation>
    </message>
    <message>
        <source>Fan, with flowers</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>役の点（花牌込み）</translation>
    </message>
    <message>
        <source>Fan in all</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>役の合計点</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} fan short: a win needs {minimum}, not counting flowers.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>{n}点足りません。アガるには花牌を除いて{minimum}点必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>アガるには花牌を除いて{minimum}点必要です。多くは、三色三歩高、花竜、五門斉など6点か8点の役1つに、小さな役をいくつか足して届かせます。</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. Sets that have scored together do not score with each other again, and another set may join them only once.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>得点するのはアガった人だけです。役の点を合計しますが、上位の役に必ず含まれる役は数えません。一度組み合わせた面子どうしで別の役は作れず、ほかの面子をそれらと組み合わせられるのも1回だけです。</translation>
    </message>
    <message>
        <source>Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>ほかの全員が8点ずつ払います。さらに役の点を、ロンなら放銃者が、ツモなら全員が払います。</translation>
    </message>
    <message>
        <source>Each loser pays 8 and the fan: {much}.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>各自が8点と役の点、計{much}点を払います。</translation>
    </message>
    <message>
        <source>The discarder pays 8 and the fan: {much}. The other two pay 8 each.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>放銃者が8点と役の点、計{much}点を払います。ほかの2人は8点ずつです。</translation>
    </message>
    <message>
        <source>Chinese Official</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>中国国際ルール</translation>
    </message>
    <message>
        <source>The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>競技用ルール。全16局で、81の役を組み合わせ、アガリには8点が必要です。</translation>
    </message>
    <message>
        <source>On the second of two kongs in a row</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>連続2回目のカンの嶺上牌で</translation>
    </message>
    <message>
        <source>Any kong counts as a concealed set</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>槓子はすべて暗刻とみなす</translation>
    </message>
    <message>
        <source>Finishing a pair of simples</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>中張牌の単騎</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 2s to 8s.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>アガリ牌で2～8の雀頭が完成する。</translation>
    </message>
    <message>
        <source>Finishing a pair of majors</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>么九牌の単騎</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 1s, 9s, winds or dragons.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>アガリ牌で1、9、風牌、三元牌の雀頭が完成する。</translation>
    </message>
    <message>
        <source>No points from sets or pair</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>平和</translation>
    </message>
    <message>
        <source>Four chows, and a pair that scores nothing.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>順子4つと、点の付かない雀頭。</translation>
    </message>
    <message>
        <source>All concealed</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>門前ツモ</translation>
    </message>
    <message>
        <source>Concealed one suit</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>門前清一色</translation>
    </message>
    <message>
        <source>One suit only, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>1種類の数牌だけで、鳴かずにツモでアガる。</translation>
    </message>
    <message>
        <source>Four triplets, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>刻子4つを、鳴かずにツモでアガる。</translation>
    </message>
    <message>
        <source>Squirming snake</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>スクワーミング・スネーク</translation>
    </message>
    <message>
        <source>In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>同じ種類で、1と9の刻子、2・5・8いずれかの雀頭、残りの数の順子2組。</translation>
    </message>
    <message>
        <source>Plum blossom on the roof</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>五筒開花</translation>
    </message>
    <message>
        <source>Won with the 5 of Circles as a kong's replacement.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>嶺上牌の五筒でアガる。</translation>
    </message>
    <message>
        <source>Moon from the bottom of the sea</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>一筒摸月</translation>
    </message>
    <message>
        <source>Won with the 1 of Circles as the last tile of the wall.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>山の最後の牌の一筒でアガる。</translation>
    </message>
    <message>
        <source>Scratching a carrying pole</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>二索槍槓</translation>
    </message>
    <message>
        <source>Won by robbing a kong of the 2 of Bamboo.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>二索の槍槓でアガる。</translation>
    </message>
    <message>
        <source>Kong upon kong</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>連槓開花</translation>
    </message>
    <message>
        <source>A kong's replacement lets you declare another kong, and that one's replacement wins.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>嶺上牌でもう一度カンし、その嶺上牌でアガる。</translation>
    </message>
    <message>
        <source>Going out on a second kong needs two kongs in the hand.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>連槓開花には槓子が2つ必要です。</translation>
    </message>
    <message>
        <source>For the winner only.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>アガった人のみ。</translation>
    </message>
    <message>
        <source>Every hand scores, also one that did not win. Add up the points, then double the sum once for each double, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>アガれなかった手も含め、全員の手を計算します。点を合計し、1翻ごとに2倍します。上限は満貫の{limit}点です。</translation>
    </message>
    <message>
        <source>Each loser pays the winner's score to the winner. Then the losers settle with each other: of any two, the one with the lower score pays the difference. It does not matter who discarded.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>ほかの全員が、アガった人にその得点を支払います。次に残りの人どうしで精算し、2人ごとに点の低いほうが差額を払います。誰が放銃したかは関係ありません。</translation>
    </message>
    <message>
        <source>Where a pattern asks for concealed sets, any kong counts.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>暗刻が条件の役では、どの槓子も暗刻とみなします。</translation>
    </message>
    <message>
        <source>Each loser pays the winner {total}, and the losers settle their differences.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>各自がアガった人に{total}点を払い、残りの人どうしで差額を精算します。</translation>
    </message>
    <message>
        <source>Classical</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Points and doubles, as in Europe. Any complete hand wins, and losers score too.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>点と翻で数えるヨーロッパ式。役なしでもアガれ、アガれなかった人も得点します。</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>小四喜</translation>
    </message>
    <message>
        <source>Triplets of three winds, and a pair of the fourth.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>風牌のうち3種が刻子、残る1種が雀頭。</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>四槓子</translation>
    </message>
    <message>
        <source>Melded or concealed, with any pair.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>明槓でも暗槓でもよく、雀頭は自由。</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>九蓮宝燈</translation>
    </message>
    <message>
        <source>1112345678999 of one suit, all concealed, which any tile of that suit completes.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>門前で同じ種類の1112345678999。その種類のどの牌でもアガれる。</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>緑一色</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>索子の2、3、4、6、8と發だけ。</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>混老頭</translation>
    </message>
    <message>
        <source>Every tile is a 1, a 9, a wind or a dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>すべて1、9、風牌、三元牌。</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>七対子</translation>
    </message>
    <message>
        <source>Seven different pairs, with nothing claimed before the winning tile.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>異なる7つの対子。アガリ牌より前に鳴かない。</translation>
    </message>
    <message numerus="yes">
        <source>{n} faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>{n}翻</numerusform>
        </translation>
    </message>
    <message>
        <source>Four chows, with any pair.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>順子4つ。雀頭は自由。</translation>
    </message>
    <message>
        <source>Own flower</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>自分の花</translation>
    </message>
    <message>
        <source>Own season</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>自分の季節</translation>
    </message>
    <message>
        <source>No bonus tiles</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>花牌なし</translation>
    </message>
    <message>
        <source>No flower or season came to you in this hand.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>この局で花も季節も引かなかった。</translation>
    </message>
    <message>
        <source>Seven pairs is a winning hand</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>七対子のアガリを認める</translation>
    </message>
    <message>
        <source>The discarder pays:</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>放銃者の支払い：</translation>
    </message>
    <message>
        <source>For everybody</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>全員分</translation>
    </message>
    <message>
        <source>Half, and the others a quarter each</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>半分（ほかは4分の1ずつ）</translation>
    </message>
    <message>
        <source>Faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>翻</translation>
    </message>
    <message>
        <source>{faan} faan, held to the limit</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan}翻（上限で打ち切り）</translation>
    </message>
    <message>
        <source>Faan in all</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>合計翻数</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} faan short: a win needs {minimum}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>{n}翻足りません。アガるには{minimum}翻必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. One suit with honours and four triplets are the usual ways, and each is enough alone.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>形が完成しても{minimum}翻未満ではアガれないので、早めに役を決めましょう。定番は混一色と対々和で、どちらも単独で足ります。</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the faan, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>得点するのはアガった人だけです。翻を合計します。上限は{limit}翻です。</translation>
    </message>
    <message>
        <source>From 0 faan upwards, a hand's value is {values}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>手の点数は、0翻から順に{values}です。</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>ツモなら各自がその点数を払います。ロンなら放銃者だけが2倍を払います。</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder pays the value, and the other two pay half of it each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>ツモなら各自がその点数を払います。ロンなら放銃者がその点数を、ほかの2人が半分ずつを払います。</translation>
    </message>
    <message>
        <source>For {faan} faan, self-drawn, each loser pays {each}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan}翻のツモで、各自が{each}点を払います。</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder pays {much}, and the other two {each} each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan}翻で、放銃者が{much}点、ほかの2人が{each}点ずつ払います。</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder alone pays {much}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan}翻で、放銃者だけが{much}点を払います。</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>香港</translation>
    </message>
    <message>
        <source>The game most families know. A few patterns to learn, and a win needs 3 faan.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>家庭で広く親しまれるルール。覚える役は少なく、アガリには3翻が必要です。</translation>
    </message>
    <message>
        <source>Wriggling Snake</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>リグリング・スネーク</translation>
    </message>
    <message>
        <source>A full game of 16 hands or more, with winds and flowers. The losers pay the winner.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>風と花牌を使う、16局以上の本格的な対局。ほかの全員がアガった人に支払います。</translation>
    </message>
    <message>
        <source>Old customs: see the wall built and broken, and pick up a discard instead of drawing.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>昔ながらの作法。山積みと開門を見られ、ツモの代わりに捨て牌を拾えます。</translation>
    </message>
    <message>
        <source>Nobody pays under these rules.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>このルールでは誰も支払いません。</translation>
    </message>
    <message>
        <source>Have the others pay</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>ほかの人が支払うようにする</translation>
    </message>
    <message>
        <source>Thirteen orphans, the Wriggling Snake, is a limit hand</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>国士無双（リグリング・スネーク）を満貫役にする</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>副底</translation>
    </message>
    <message>
        <source>Every hand of four sets and a pair starts with these fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>4面子1雀頭の手に必ず付く符。</translation>
    </message>
    <message>
        <source>Winning with seven pairs</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>七対子の符</translation>
    </message>
    <message>
        <source>Seven pairs have these fu and no others, and are not rounded up.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>七対子はこの符だけで、切り上げない。</translation>
    </message>
    <message>
        <source>Concealed, on a discard</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>門前加符</translation>
    </message>
    <message>
        <source>A concealed hand that wins on another player's tile.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>門前でロンアガリする。</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>ツモ符</translation>
    </message>
    <message>
        <source>A winning tile from the wall, if the sets, pair or wait earn fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>ツモアガリで、面子、雀頭、待ちのどれかに符がある場合。</translation>
    </message>
    <message>
        <source>Open, with no other fu</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>喰い平和形</translation>
    </message>
    <message>
        <source>An open hand that earns nothing else is raised to 30 fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>ほかに符のない鳴いた手は30符とする。</translation>
    </message>
    <message>
        <source>Open pung of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>中張牌の明刻</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>2～8の同じ牌3枚で、1枚は他家の牌。</translation>
    </message>
    <message>
        <source>Open pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>么九牌の明刻</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>1、9、字牌の同じ牌3枚で、1枚は他家の牌。</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>2～8の同じ牌3枚で、すべて自分で引いた牌。</translation>
    </message>
    <message>
        <source>Concealed pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>么九牌の暗刻</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>1、9、字牌の同じ牌3枚で、すべて自分で引いた牌。</translation>
    </message>
    <message>
        <source>Open kong of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>中張牌の明槓</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>2～8の同じ牌4枚で、1枚は他家の牌。</translation>
    </message>
    <message>
        <source>Open kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>么九牌の明槓</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>1、9、字牌の同じ牌4枚で、1枚は他家の牌。</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>2～8の同じ牌4枚で、すべて自分で引いた牌。</translation>
    </message>
    <message>
        <source>Concealed kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>么九牌の暗槓</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>1、9、字牌の同じ牌4枚で、すべて自分で引いた牌。</translation>
    </message>
    <message>
        <source>Pair of value tiles</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>役牌の雀頭</translation>
    </message>
    <message>
        <source>A pair of dragons, of your own wind or of the round's. A wind that is both counts twice.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>三元牌、自風、場風の雀頭。連風牌は2回数える。</translation>
    </message>
    <message>
        <source>Narrow wait</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>待ちの符</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>単騎、カンチャン、ペンチャン（123の3か789の7）でアガる。</translation>
    </message>
    <message>
        <source>The counters add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>積み棒で{points}点が加わります。</translation>
    </message>
    <message>
        <source>The deposits add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>供託で{points}点が加わります。</translation>
    </message>
    <message>
        <source>Deposits of {points} stay on the table for the next winner.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>供託の{points}点は、次のアガリまで持ち越します。</translation>
    </message>
    <message>
        <source>Counters and deposits go to the winner who is next in turn after the discarder.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>積み棒と供託は、放銃者から見て順番が先のアガリ者が受け取ります。</translation>
    </message>
    <message>
        <source>The mangan is paid as if it were self-drawn, and readiness pays nothing.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>満貫をツモアガリとして支払い、ノーテン罰符はありません。</translation>
    </message>
    <message>
        <source>Those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>ノーテンの人が、テンパイの人に合計3,000点を払います。</translation>
    </message>
    <message>
        <source>The player who fed the last set of dragons or winds pays it all.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>三元牌か風牌の最後の面子を鳴かせた人が、全額を払います。</translation>
    </message>
    <message>
        <source>The discarder and the player who fed the last set of dragons or winds pay half each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>放銃者と、三元牌か風牌の最後の面子を鳴かせた人が、半分ずつ払います。</translation>
    </message>
    <message>
        <source>The discarder pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>放銃者が{points}点を払います。</translation>
    </message>
    <message>
        <source>Each of the others pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>ほかの全員が{points}点ずつ払います。</translation>
    </message>
    <message>
        <source>The dealer pays {more}, and the other two {less} each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>親が{more}点、子が{less}点ずつ払います。</translation>
    </message>
    <message>
        <source>East round only</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>東風戦</translation>
    </message>
    <message>
        <source>East and South rounds</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>半荘戦</translation>
    </message>
    <message>
        <source>A score below zero ends the game</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>持ち点がマイナスで終了（トビ）</translation>
    </message>
    <message>
        <source>Three red fives</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>赤5を3枚入れる</translation>
    </message>
    <message>
        <source>Two may win on one discard</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>ダブロンあり</translation>
    </message>
    <message>
        <source>All simples counts in an open hand</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>喰いタンあり</translation>
    </message>
    <message>
        <source>Round 7,700 and 11,600 up to a mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>切り上げ満貫（7,700と11,600）</translation>
    </message>
    <message>
        <source>Han</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>翻</translation>
    </message>
    <message>
        <source>Fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>符</translation>
    </message>
    <message>
        <source>Only a self-drawn no-points hand has 20 fu, and it has at least 2 han.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>20符は平和ツモだけで、2翻以上になります。</translation>
    </message>
    <message>
        <source>Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>25符は七対子だけで、2翻以上、ツモなら3翻以上になります。</translation>
    </message>
    <message>
        <source>Yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>役満</translation>
    </message>
    <message>
        <source>{han} han</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻</translation>
    </message>
    <message>
        <source>{fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{fu}符</translation>
    </message>
    <message>
        <source>No yaku</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>役なし</translation>
    </message>
    <message>
        <source>{count} yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{count}倍役満</translation>
    </message>
    <message>
        <source>{han} han: counted yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻：数え役満</translation>
    </message>
    <message>
        <source>{han} han: sanbaiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻：三倍満</translation>
    </message>
    <message>
        <source>{han} han: baiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻：倍満</translation>
    </message>
    <message>
        <source>{han} han: haneman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻：跳満</translation>
    </message>
    <message>
        <source>{han} han: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han}翻：満貫</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{fu}符{han}翻：満貫</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{fu}符{han}翻</translation>
    </message>
    <message>
        <source>A win needs at least one yaku, which is a pattern from the list below. Each yaku is worth han. Dora add han too, but are no yaku. A hand is concealed until it claims a set, and open after that.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>アガるには、下の一覧にある役が1つ以上必要です。役にはそれぞれ翻が付きます。ドラでも翻は増えますが、役にはなりません。一度も鳴いていない手を門前といいます。</translation>
    </message>
    <message>
        <source>Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the fu times four, doubled for every han. A discarder pays four times the base. After a self-draw the dealer pays twice the base and the others once. A dealer who wins gets half as much again. Each payment is rounded up to a hundred.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>符は面子、雀頭、待ちから求め、10単位に切り上げます。基本点は符の4倍を、1翻ごとに2倍したものです。ロンでは放銃者が基本点の4倍を、ツモでは親が2倍、子が1倍を払います。親のアガリは1.5倍です。支払いはそれぞれ100点単位に切り上げます。</translation>
    </message>
    <message>
        <source>Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, is 13 or one of the rarest patterns. Different yakuman add up.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>高い手の点数は固定です。5翻までの上限が満貫で8,000点、6～7翻は跳満で12,000点、8～10翻は倍満で16,000点、11～12翻は三倍満で24,000点、13翻や最高位の役は役満で32,000点です。異なる役満は複合します。</translation>
    </message>
    <message>
        <source>A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the wall runs out, those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>流局か親のアガリで積み棒が1本増え、1本につき次のアガリに300点が加わります。山が尽きたときは、ノーテンの人がテンパイの人に合計3,000点を払います。</translation>
    </message>
    <message>
        <source>If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one more round at most.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>最後の場が終わっても誰も30,000点に届かなければ、誰かが届くまで、最大1場延長します。</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>the name of a rule set</comment>
        <extracomment>games/table/rules/riichi/ruleset.py</extracomment>
        <translation>リーチ麻雀</translation>
    </message>
    <message>
        <source>The Japanese game, as played online: a win needs a yaku, and the discarder pays.</source>
        <extracomment>games/table/rules/riichi/ruleset.py</extracomment>
        <translation>ネット麻雀でおなじみの日本式。アガリには役が必要で、放銃者が支払います。</translation>
    </message>
    <message>
        <source>Riichi needs a hand with no claimed set.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>リーチは門前でなければかけられません。</translation>
    </message>
    <message>
        <source>Ippatsu is a win within one turn of riichi, so it needs riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>一発はリーチから1巡以内のアガリなので、リーチが必要です。</translation>
    </message>
    <message>
        <source>A kong ends ippatsu, so a win on its replacement cannot have it.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>カンで一発は消えるため、嶺上開花とは複合しません。</translation>
    </message>
    <message>
        <source>A win on the deal or the first draw comes before any riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>配牌や第1ツモでのアガリは、リーチより前です。</translation>
    </message>
    <message>
        <source>The winning tile can have come in only one special way.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>アガリ牌の特別な条件は1つしか選べません。</translation>
    </message>
    <message>
        <source>There are at most five indicators, and five under them.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>ドラ表示牌と裏ドラ表示牌は、それぞれ5枚までです。</translation>
    </message>
    <message>
        <source>After riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチ後</translation>
    </message>
    <message>
        <source>After riichi with the first discard</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>第1打でのリーチ後</translation>
    </message>
    <message>
        <source>Within one turn of riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチから1巡以内</translation>
    </message>
    <message>
        <source>The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>山が尽きました。捨て牌がすべて么九牌で、鳴かれていないため、流し満貫です。</translation>
    </message>
    <message>
        <source>The hand is dealt again: a player showed nine different terminals and honours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>九種九牌のため、配り直します。</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players began with the same wind.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>四風連打のため、配り直します。</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players have declared riichi.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>四家立直のため、配り直します。</translation>
    </message>
    <message>
        <source>The hand is dealt again: different players have made four kongs.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>四槓散了のため、配り直します。</translation>
    </message>
    <message>
        <source>The hand is dealt again: three players won on the same tile.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>三家和のため、配り直します。</translation>
    </message>
    <message>
        <source>Furiten: one of the winning tiles is among your discards, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>フリテン：待ち牌が自分の捨て牌にあるため、ツモでしかアガれません。</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go, so you cannot win on a discard before your next turn.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>フリテン：アガリ牌を見逃したため、次の自分の番までロンできません。</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go after riichi, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>フリテン：リーチ後にアガリ牌を見逃したため、ツモでしかアガれません。</translation>
    </message>
    <message>
        <source>After riichi the hand stays as it is: you discard the tile that you draw.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチ後は手を変えられず、引いた牌をそのまま捨てます。</translation>
    </message>
    <message>
        <source>After riichi a kong must use the tile just drawn and leave the wait unchanged.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチ後のカンは、今引いた牌を使い、待ちが変わらない場合に限ります。</translation>
    </message>
    <message>
        <source>You cannot discard a tile that would have made the set you just claimed.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>今鳴いた面子を作れる牌は捨てられません（喰い替え）。</translation>
    </message>
    <message>
        <source>That chow would leave you only tiles that you may not discard after it.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>そのチーをすると、捨てられる牌がなくなります。</translation>
    </message>
    <message>
        <source>Four kongs have been made, and there can be no fifth.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>すでに4回カンされていて、5回目はできません。</translation>
    </message>
    <message>
        <source>The hand ends with this discard, so it can be claimed only to win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>この捨て牌で局が終わるため、ロンしかできません。</translation>
    </message>
    <message>
        <source>Riichi needs a discard that leaves the hand one tile from a win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチには、テンパイになる打牌が必要です。</translation>
    </message>
    <message>
        <source>Riichi needs 1,000 points for the deposit.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチには供託の1,000点が必要です。</translation>
    </message>
    <message>
        <source>Riichi needs at least four tiles left in the wall.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>リーチには山が4枚以上残っている必要があります。</translation>
    </message>
    <message>
        <source>A new deal needs nine different terminals and honours, on your first turn and before any claim.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>配り直しには、誰も鳴いていない第1ツモの時点で、么九牌が9種類必要です。</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>役</translation>
    </message>
    <message>
        <source>A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, so think before you claim.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>形が完成しても、役がなければアガれません。門前限定の役が多いので、鳴く前に考えましょう。</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>a call</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>A concealed hand that is one tile from a win may declare riichi, which is a yaku. It costs a deposit of 1,000, which the next winner takes, and the hand can then no longer change.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>門前でテンパイするとリーチを宣言でき、これが役になります。供託の1,000点は次にアガった人が受け取ります。以後、手は変えられません。</translation>
    </message>
    <message>
        <source>A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is among its own discards. Letting a winning tile go makes it furiten until its next turn, or for the rest of the hand after riichi.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>待ち牌のどれかが自分の捨て牌にある間はフリテンで、ロンできません。アガリ牌を見逃した場合も次の自分の番まで、リーチ後ならその局の終わりまでフリテンです。</translation>
    </message>
    <message>
        <source>Dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>ドラ</translation>
    </message>
    <message>
        <source>The tile that comes next after an indicator adds to a win. Each kong turns up one more.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>表示牌の次の牌を持ってアガると、点が上がります。カンのたびに表示牌が1枚増えます。</translation>
    </message>
    <message>
        <source>Swap calls</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>喰い替え</translation>
    </message>
    <message>
        <source>Liability</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>責任払い</translation>
    </message>
    <message>
        <source>Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or half of a win on another player's discard.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>大三元や大四喜の最後の面子を鳴かせた人は、ツモなら全額、ほかの人の放銃なら半額を払います。</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>after a hand of Riichi is called off</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>途中流局</translation>
    </message>
    <message>
        <source>The hand is dealt again after four riichi, four kongs by different players, or the same wind as all four first discards. With nine different terminals and honours on your first turn, you may ask for a new deal.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>4人がリーチしたとき、複数人で4回カンしたとき、4人の第1打が同じ風牌のときは配り直します。第1ツモで么九牌が9種類あれば、配り直しを宣言できます。</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>立直</translation>
    </message>
    <message>
        <source>Declare a concealed hand ready, lay down 1,000 points and change the hand no more.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前でテンパイを宣言して1,000点を出し、以後は手を変えない。</translation>
    </message>
    <message>
        <source>Double riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>ダブル立直</translation>
    </message>
    <message>
        <source>Riichi with your first discard, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>誰も鳴きやカンをしないうちに、第1打でリーチする。</translation>
    </message>
    <message>
        <source>One shot</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>一発</translation>
    </message>
    <message>
        <source>A win after riichi, by your next draw at the latest, with no claim or kong in between.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>リーチ後、鳴きやカンを挟まず、次のツモまでにアガる。</translation>
    </message>
    <message>
        <source>Concealed self-draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前清自摸和</translation>
    </message>
    <message>
        <source>A concealed hand that draws its own winning tile.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前でツモアガリする。</translation>
    </message>
    <message>
        <source>No-points hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>平和</translation>
    </message>
    <message>
        <source>A concealed hand of four chows and a pair that earns no fu, won on a two-sided wait.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前で、順子4つと符の付かない雀頭を、両面待ちでアガる。</translation>
    </message>
    <message>
        <source>All simples</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>断么九</translation>
    </message>
    <message>
        <source>Only tiles from 2 to 8.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>2～8の牌だけ。</translation>
    </message>
    <message>
        <source>Twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>一盃口</translation>
    </message>
    <message>
        <source>The same chow twice, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前で、同じ順子2組。</translation>
    </message>
    <message>
        <source>White dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>役牌 白</translation>
    </message>
    <message>
        <source>A triplet of White dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>白の刻子。</translation>
    </message>
    <message>
        <source>Green dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>役牌 發</translation>
    </message>
    <message>
        <source>A triplet of Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>發の刻子。</translation>
    </message>
    <message>
        <source>Red dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>役牌 中</translation>
    </message>
    <message>
        <source>A triplet of Red dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>中の刻子。</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>自風牌</translation>
    </message>
    <message>
        <source>A triplet of your own wind.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>自風の刻子。</translation>
    </message>
    <message>
        <source>Round wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>場風牌</translation>
    </message>
    <message>
        <source>A triplet of the wind of the round.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>場風の刻子。</translation>
    </message>
    <message>
        <source>After a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>嶺上開花</translation>
    </message>
    <message>
        <source>A win on the tile that replaces a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>カンの補充牌でアガる。</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>槍槓</translation>
    </message>
    <message>
        <source>A win on the tile that another player adds to a pung.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>他家が加槓した牌でアガる。</translation>
    </message>
    <message>
        <source>Last draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>海底摸月</translation>
    </message>
    <message>
        <source>A win on the last tile of the wall.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>山の最後の牌でアガる。</translation>
    </message>
    <message>
        <source>Last discard</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>河底撈魚</translation>
    </message>
    <message>
        <source>A win on the discard that follows the last draw.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>最後のツモの後の捨て牌でアガる。</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>七対子</translation>
    </message>
    <message>
        <source>Seven different pairs.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>異なる7つの対子。</translation>
    </message>
    <message>
        <source>Three-suit chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三色同順</translation>
    </message>
    <message>
        <source>The same chow in all three suits. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>3色すべてで同じ順子。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>Full straight</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>一気通貫</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>同じ種類の123、456、789の順子。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>混全帯么九</translation>
    </message>
    <message>
        <source>A terminal or honour in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>すべての面子と雀頭に么九牌を含み、順子がある。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>All triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>対々和</translation>
    </message>
    <message>
        <source>Four triplets and a pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>刻子4つと雀頭。</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三暗刻</translation>
    </message>
    <message>
        <source>Three triplets made with no tile of another player's, not even the winning one.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>アガリ牌も含め、他家の牌を使わない刻子3つ。</translation>
    </message>
    <message>
        <source>Three-suit triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三色同刻</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三槓子</translation>
    </message>
    <message>
        <source>Three kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>槓子3つ。明槓でも暗槓でもよい。</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>小三元</translation>
    </message>
    <message>
        <source>Two triplets of dragons and a pair of the third. The two triplets count as well.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三元牌のうち2種が刻子、残る1種が雀頭。役牌2つも数える。</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>混老頭</translation>
    </message>
    <message>
        <source>Only ones, nines and honours.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1、9、字牌だけ。</translation>
    </message>
    <message>
        <source>Two twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>二盃口</translation>
    </message>
    <message>
        <source>Twin chows twice over, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>門前で、一盃口2組。</translation>
    </message>
    <message>
        <source>Pure outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>純全帯么九</translation>
    </message>
    <message>
        <source>A one or a nine in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>すべての面子と雀頭に1か9を含み、順子がある。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>Half flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>混一色</translation>
    </message>
    <message>
        <source>One suit and honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1種類の数牌と字牌。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>Full flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>清一色</translation>
    </message>
    <message>
        <source>One suit and no honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1種類の数牌だけ。鳴くと1翻下がる。</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>国士無双</translation>
    </message>
    <message>
        <source>One of every terminal and honour, and a second of any of them.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>すべての么九牌を各1枚と、そのどれかをもう1枚。</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>四暗刻</translation>
    </message>
    <message>
        <source>Four triplets made with no tile of another player's. A discard may finish only the pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>他家の牌を使わない刻子4つ。ロンは単騎待ちに限る。</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>大三元</translation>
    </message>
    <message>
        <source>Triplets of all three dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>三元牌3種すべての刻子。</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>小四喜</translation>
    </message>
    <message>
        <source>Three triplets of winds and a pair of the fourth.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>風牌のうち3種が刻子、残る1種が雀頭。</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>大四喜</translation>
    </message>
    <message>
        <source>Triplets of all four winds.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>風牌4種すべての刻子。</translation>
    </message>
    <message>
        <source>All honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>字一色</translation>
    </message>
    <message>
        <source>Only winds and dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>風牌と三元牌だけ。</translation>
    </message>
    <message>
        <source>All terminals</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>清老頭</translation>
    </message>
    <message>
        <source>Only ones and nines.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1と9だけ。</translation>
    </message>
    <message>
        <source>All green</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>緑一色</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>索子の2、3、4、6、8と發だけ。</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>九蓮宝燈</translation>
    </message>
    <message>
        <source>1112345678999 of one suit and any other tile of it, with no meld.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>副露なしで、同じ種類の1112345678999と、その種類の牌もう1枚。</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>四槓子</translation>
    </message>
    <message>
        <source>Four kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>槓子4つ。明槓でも暗槓でもよい。</translation>
    </message>
    <message>
        <source>Blessing of heaven</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>天和</translation>
    </message>
    <message>
        <source>The dealer wins with the tiles as dealt.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>親が配牌でアガる。</translation>
    </message>
    <message>
        <source>Blessing of earth</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>地和</translation>
    </message>
    <message>
        <source>Another player wins on the first draw, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>誰も鳴きやカンをしないうちに、子が第1ツモでアガる。</translation>
    </message>
    <message>
        <source>Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>表示牌の次の牌1枚ごと。役のある手に加算され、単独では役にならない。</translation>
    </message>
    <message>
        <source>Red five</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>赤ドラ</translation>
    </message>
    <message>
        <source>Each red five. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>赤5の1枚ごと。役のある手に加算され、単独では役にならない。</translation>
    </message>
    <message>
        <source>Hidden dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>裏ドラ</translation>
    </message>
    <message>
        <source>After riichi the tiles under the indicators are turned up, and point to more dora.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>リーチしてアガると表示牌の下の牌をめくり、ドラが増える。</translation>
    </message>
    <message>
        <source>On the Road</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>旅の空</translation>
    </message>
    <message>
        <source>Clear every level of a Journey chapter.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>旅の1つの章で、全ステージをクリアする。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>星集め</translation>
    </message>
    <message>
        <source>Earn 200 stars on the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>旅で星を200個集める。</translation>
    </message>
    <message>
        <source>Journey's End</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>旅の終わり</translation>
    </message>
    <message>
        <source>Clear all 120 levels of the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>旅の全120ステージをクリアする。</translation>
    </message>
    <message>
        <source>The Full Round</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>一周達成</translation>
    </message>
    <message>
        <source>Clear 13 boards in one Arcade run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>アーケードの1プレイで13面クリアする。</translation>
    </message>
    <message>
        <source>Cool Head</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>冷静沈着</translation>
    </message>
    <message>
        <source>Clear three boards in one Frantic run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>「猛烈」の1プレイで3面クリアする。</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds left</source>
        <extracomment>ui/connect/arcade/alarm.py</extracomment>
        <translation>
            <numerusform>残り{n}秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear board after board before the bar runs out. Each pair adds a little time. A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint.</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>バーが尽きる前に、次々と盤面をクリアしましょう。ペアを取るたびに時間が少し増えます。手詰まりになるとライフを1つ使ってシャッフルし、クリアするとライフとヒントが1つずつ増えます。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>&amp;Resume My Run</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>続きから(&amp;R)</translation>
    </message>
    <message>
        <source>Which board of the run?</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>何面目を見ますか？</translation>
    </message>
    <message numerus="yes">
        <source>{n} lives lost</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>
            <numerusform>失ったライフ{n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{pace}: {time} for the first board</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>{pace}：1面目は {time}</translation>
    </message>
    <message>
        <source>Time bar</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>タイムバー</translation>
    </message>
    <message>
        <source>Lives</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>準備はいいですか？</translation>
    </message>
    <message>
        <source>End the run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>プレイを終える</translation>
    </message>
    <message>
        <source>Its score so far will count.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ここまでのスコアは記録されます。</translation>
    </message>
    <message>
        <source>End the run in progress?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>進行中のプレイを終えますか？</translation>
    </message>
    <message>
        <source>&amp;End the Run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>プレイを終える(&amp;E)</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>タイムボーナス</translation>
    </message>
    <message>
        <source>You gain a life and a hint.
Next: {flow}, with {time} on the bar.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ライフとヒントが1つずつ増えました。
次の流れ：{flow}、持ち時間 {time}。</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>{number}面クリア！</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>次の盤面</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>No lives left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ライフ切れ</translation>
    </message>
    <message>
        <source>The run is over</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>プレイ終了</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>クリア面数</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Change pace</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ペースを変更</translation>
    </message>
    <message>
        <source>Clear a board to enter the top ten.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>1面クリアするとトップ10の対象になります。</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>旅</translation>
    </message>
    <message numerus="yes">
        <source>{n} levels</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>
            <numerusform>{n}ステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>ベストスコア {score}</translation>
    </message>
    <message>
        <source>Beat the time bar</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>タイムバーと勝負</translation>
    </message>
    <message>
        <source>&amp;Journey Map…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>旅の地図(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Arcade…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>アーケード(&amp;A)…</translation>
    </message>
    <message>
        <source>120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. A clear without help gives two stars, and three if it also beats the par. Press J for the map.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>全8章120ステージで、時間制限はありません。クリアで星1つを獲得し、次の2ステージが開きます。自力なら星2つ、目標タイムも切れば星3つです。J キーで地図を開きます。</translation>
    </message>
    <message>
        <source>Blossom Valley</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>花の谷</translation>
    </message>
    <message>
        <source>The Stone Garden</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>石の庭</translation>
    </message>
    <message>
        <source>Falling Water</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>落ちる水</translation>
    </message>
    <message>
        <source>The Four Winds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>四方の風</translation>
    </message>
    <message>
        <source>Turning Tides</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>潮の満ち引き</translation>
    </message>
    <message>
        <source>The Lantern Road</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>提灯の道</translation>
    </message>
    <message>
        <source>Crossing Currents</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>行き交う流れ</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>雲の上</translation>
    </message>
    <message>
        <source>Join two twins by a line with at most two bends.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>同じ牌2枚を、曲がり2回までの線でつなぎます。</translation>
    </message>
    <message>
        <source>Stones never leave, and no line can cross one.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>石は取れず、線も通れません。</translation>
    </message>
    <message>
        <source>After each pair, the tiles above fall down.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>ペアを取るたびに、上の牌が落ちてきます。</translation>
    </message>
    <message>
        <source>Tiles can slide any way: follow the arrows.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>牌はどの向きにも滑ります。矢印に注目。</translation>
    </message>
    <message>
        <source>Each half moves toward the middle, or away from it.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>盤面の半分ずつが、中央へ寄ったり離れたりします。</translation>
    </message>
    <message>
        <source>Lines bend only once, but you can drag a tile to push its row or column.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>線は1回しか曲がれませんが、牌をドラッグして行や列を押せます。</translation>
    </message>
    <message>
        <source>The two halves slide past each other.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>盤面の半分ずつが、すれ違うように滑ります。</translation>
    </message>
    <message>
        <source>Tiles move up or down first, and then sideways.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>牌はまず上下に、次に左右に動きます。</translation>
    </message>
    <message>
        <source>Chapters</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>章</translation>
    </message>
    <message>
        <source>Start &amp;Over…</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>最初から(&amp;O)…</translation>
    </message>
    <message>
        <source>Stars: {here} of {most_here} in this chapter, {total} of {most} in all</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>星：この章 {here}/{most_here}、全体 {total}/{most}</translation>
    </message>
    <message>
        <source>Par {time}</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>目標 {time}</translation>
    </message>
    <message>
        <source>Locked: clear one of the two levels before it.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>未開放：直前の2ステージのどちらかをクリアしてください。</translation>
    </message>
    <message>
        <source>All your stars will go, and the levels will lock again. This cannot be undone.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>星はすべて消え、ステージも未開放に戻ります。元には戻せません。</translation>
    </message>
    <message>
        <source>Start the Journey over?</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>旅を最初からやり直しますか？</translation>
    </message>
    <message>
        <source>Start &amp;Over</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>最初から(&amp;O)</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>the time to beat</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>In reach</source>
        <comment>stars</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>獲得可能</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>地図</translation>
    </message>
    <message>
        <source>Level not cleared</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>クリアならず</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Level {number} cleared!</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>ステージ{number}クリア！</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>次のステージ(&amp;X)</translation>
    </message>
    <message>
        <source>One star. Clear it with no hint, undo or coach for the second.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>星1つ。ヒント、戻す、コーチなしでクリアすると2つです。</translation>
    </message>
    <message>
        <source>Two stars. Beat the par for the third.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>星2つ。目標タイムを切ると3つです。</translation>
    </message>
    <message>
        <source>Three stars: unaided, and within the par.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>星3つ。自力で目標タイム内にクリアしました。</translation>
    </message>
    <message>
        <source>You have reached the end of the Journey.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>旅の終点に着きました。</translation>
    </message>
    <message>
        <source>A new chapter is open: {name}.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>新しい章が開きました：{name}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/connect/journey/stars.py</extracomment>
        <translation>
            <numerusform>星{n}個</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>ui/connect/journey/trail.py</extracomment>
        <translation>未開放</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>軽快</translation>
    </message>
    <message>
        <source>Frantic</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>猛烈</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <comment>of the Journey</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>ステージ{number}</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>{number}面</translation>
    </message>
    <message>
        <source>Levels cleared</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>クリアステージ</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>星</translation>
    </message>
    <message>
        <source>With three stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>星3つ</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>ベストスコア</translation>
    </message>
    <message>
        <source>Average score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Most boards</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>最多面数</translation>
    </message>
    <message>
        <source>Connect race</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>四川省レース</translation>
    </message>
    <message>
        <source>No line can join these two as the board lies.</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>今の配置では、この2枚は線でつながりません。</translation>
    </message>
    <message>
        <source>Golden Week</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>ゴールデンウィーク</translation>
    </message>
    <message>
        <source>Earn gold medals for seven days in a row.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>7日連続で金メダルを取る。</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>オールラウンダー</translation>
    </message>
    <message>
        <source>Reach the goal in each of the seven kinds of challenge.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>7種類のチャレンジすべてで目標を達成する。</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>満月</translation>
    </message>
    <message>
        <source>Earn a trophy, with a medal for every day of a month.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>1か月すべての日のメダルをそろえ、トロフィーを取る。</translation>
    </message>
    <message>
        <source>Dailies</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>みんなで</translation>
    </message>
    <message>
        <source>With friends and phones</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>友だちとスマホで</translation>
    </message>
    <message>
        <source>Play To&amp;gether</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>みんなで遊ぶ(&amp;G)</translation>
    </message>
    <message>
        <source>Player&amp;s…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>プレイヤー(&amp;W)…</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Send a React&amp;ion…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>リアクション(&amp;I)…</translation>
    </message>
    <message>
        <source>React</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>ひとこと</translation>
    </message>
    <message>
        <source>Lea&amp;ve</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>退出(&amp;V)</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Dailies…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>デイリー(&amp;D)…</translation>
    </message>
    <message>
        <source>Clear a daily to start a streak</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>デイリーをクリアして連続記録を始めよう</translation>
    </message>
    <message>
        <source>{tile}, red</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>赤{tile}</translation>
    </message>
    <message numerus="yes">
        <source>Take {n} pairs in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>{time} 以内に{n}組取る</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take all the {suit} within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>{n}組以内に{suit}をすべて取る</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the golden tiles within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>{n}組以内に黄金の牌を取る</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <comment>above the bottom layer</comment>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>上段の牌</translation>
    </message>
    <message>
        <source>Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. A clear earns a gold medal, or a silver one if you had help on that deal.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>ホームには、全員共通の今日の配牌とチャレンジがあります。進行中のゲームはそのまま残ります。クリアで金メダル、その配牌で手助けを受けていれば銀メダルです。</translation>
    </message>
    <message>
        <source>Taking pairs at random hardly ever clears this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>この配牌は、でたらめに取ってもまずクリアできません。</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <extracomment>ui/puzzle/race/arena.py</extracomment>
        <translation>ほかの人を待っています…</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>ライバル{number}</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>てきぱき</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>俊足</translation>
    </message>
    <message numerus="yes">
        <source>You took {n} pairs.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>{n}組取りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no pair that spoiled the board.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>コーチの見たところ、敗着はありません。</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{time} でクリア</translation>
    </message>
    <message>
        <source>Stuck</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>手詰まり</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>
            <numerusform>{n}勝</numerusform>
        </translation>
    </message>
    <message>
        <source>The race ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>レースは引き分けです</translation>
    </message>
    <message>
        <source>This board ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>この盤面は引き分けです</translation>
    </message>
    <message>
        <source>You win the race!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>レースに勝ちました！</translation>
    </message>
    <message>
        <source>You win this board!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>この盤面はあなたの勝ち！</translation>
    </message>
    <message>
        <source>{name} wins the race</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>レースは{name}の勝ち</translation>
    </message>
    <message>
        <source>{name} wins this board</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>この盤面は{name}の勝ち</translation>
    </message>
    <message>
        <source>The first to clear the board wins.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>最初にクリアした人の勝ちです。</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle. The others race on.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>ペアもシャッフルも残っていません。ほかの人はレースを続けます。</translation>
    </message>
    <message numerus="yes">
        <source>The tiles were shuffled, at the cost of a life. {n} lives left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>ライフを1つ使ってシャッフルしました。残りライフは{n}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It uses the network only when you play together. It is free software under the MIT licence.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>ネットワークを使うのは、みんなで遊ぶときだけです。MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>腕前(&amp;S)</translation>
    </message>
    <message>
        <source>KMahjongg layouts</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>KMahjongg レイアウト</translation>
    </message>
    <message>
        <source>Export Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>レイアウトをエクスポート</translation>
    </message>
    <message>
        <source>Exported as {name}.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name} としてエクスポートしました。</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>ソリティア</translation>
    </message>
    <message>
        <source>So&amp;litaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>ソリティア(&amp;L)</translation>
    </message>
    <message>
        <source>Show the c&amp;lock in Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>ソリティアで時計を表示する(&amp;L)</translation>
    </message>
    <message>
        <source>Solitaire layouts</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>ソリティアのレイアウト</translation>
    </message>
    <message>
        <source>Search by name, author or tile count</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>名前、作者、枚数で検索</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>検索</translation>
    </message>
    <message>
        <source>All layouts</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Not yet cleared</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>layouts</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>マイレイアウト</translation>
    </message>
    <message>
        <source>Suggested</source>
        <comment>order</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>おすすめ順</translation>
    </message>
    <message>
        <source>By name</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>名前順</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>やさしい順</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>むずかしい順</translation>
    </message>
    <message>
        <source>Fewest tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>牌が少ない順</translation>
    </message>
    <message>
        <source>Most tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>牌が多い順</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>表示(&amp;H):</translation>
    </message>
    <message>
        <source>S&amp;ort:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>並び(&amp;O):</translation>
    </message>
    <message>
        <source>Just imported</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>今回のインポート</translation>
    </message>
    <message>
        <source>New Solitaire Game</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>ソリティアの新規ゲーム</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>ランダム(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>作成(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Keep…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>保存(&amp;K)…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>名前変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>削除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>ファイル(&amp;F)…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>フォルダー(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a layout.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>レイアウトを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} layouts?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>
            <numerusform>{n}個のレイアウトを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the layout “{name}”?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>レイアウト「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Saved games and statistics are kept.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>セーブデータと統計は残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Take free pairs</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>取れるペアを探す</translation>
    </message>
    <message>
        <source>Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left or its right side is open. Choose a blocked tile to see what must go first.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>同じ牌を2枚ずつ取って、すべて片付けます。取れるのは、上に何もなく、左右どちらかが空いている牌です。取れない牌を選ぶと、先に取るべき牌が分かります。</translation>
    </message>
    <message>
        <source>The ends are free</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>両端は取れる</translation>
    </message>
    <message>
        <source>Blocked on both sides</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>両側がふさがっている</translation>
    </message>
    <message>
        <source>Covered from above</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>上に牌がある</translation>
    </message>
    <message>
        <source>Tiles match when they are identical. Flowers and seasons are the exception:</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>ペアになるのは同じ牌どうしです。ただし花と季節は例外です：</translation>
    </message>
    <message>
        <source>Any two flowers match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>花はどの2枚でもペア</translation>
    </message>
    <message>
        <source>Any two seasons match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>季節はどの2枚でもペア</translation>
    </message>
    <message>
        <source>Twelve a game. Shows a pair that keeps the board winnable, if there is one.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>1ゲーム12回まで。取ってもクリアできるペアがあれば示します。</translation>
    </message>
    <message>
        <source>Three a game. Restacks the tiles that are left so that they can be cleared.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>1ゲーム3回まで。残りの牌をクリアできるように積み直します。</translation>
    </message>
    <message>
        <source>Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>ペアやシャッフルを取り消しますが、選択、ヒント、シャッフルの回数は戻りません。</translation>
    </message>
    <message>
        <source>There is no hurry. Your best is the fewest selections in a clear without any help; a perfect game has one selection for each tile.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>急ぐ必要はありません。ベスト記録は、自力クリアでの最少選択回数です。どの牌も1回の選択で取ればパーフェクトです。</translation>
    </message>
    <message>
        <source>Take a heap apart</source>
        <extracomment>ui/solitaire/home.py</extracomment>
        <translation>牌の山を崩す</translation>
    </message>
    <message>
        <source>Import Layouts</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>レイアウトをインポート</translation>
    </message>
    <message>
        <source>Importing layouts…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>レイアウトをインポート中…</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>ファイルを探しています…</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>What was refused, and why</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>読み込めなかったものと理由</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>読み込んだファイル：{done} / {total}</translation>
    </message>
    <message>
        <source>The import was stopped early.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>インポートを途中で中止しました。</translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicates were skipped.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>重複{n}件をスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files or boards were refused:</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n}件のファイルや盤面を読み込めませんでした：</numerusform>
        </translation>
    </message>
    <message>
        <source>No files were found.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message numerus="yes">
        <source>{n} layouts imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n}個のレイアウトをインポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout was imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>インポートされたレイアウトはありません</translation>
    </message>
    <message>
        <source>A new symmetric layout for every seed. If you like one, keep it.</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>シードごとに新しい対称レイアウトを作ります。気に入ったら保存できます。</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>{cleared} of {total} cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>{cleared} / {total} クリア</translation>
    </message>
    <message numerus="yes">
        <source>Best: {n} selections</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>
            <numerusform>ベスト：選択{n}回</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>飛行機</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>いかり</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>エンゼルフィッシュ</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>水道橋</translation>
    </message>
    <message>
        <source>Arena</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>闘技場</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>気球</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>コウモリ</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>バースデーケーキ</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ブーツ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>橋</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>蝶</translation>
    </message>
    <message>
        <source>Cactus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>サボテン</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ラクダ</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>燭台</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>城</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>猫</translation>
    </message>
    <message>
        <source>Cherries</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>さくらんぼ</translation>
    </message>
    <message>
        <source>Chess Knight</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>チェスのナイト</translation>
    </message>
    <message>
        <source>Clover</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Compass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>羅針盤</translation>
    </message>
    <message>
        <source>Cottage</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>小さな家</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Crescent</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>三日月</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ダイヤモンド</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>恐竜</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>犬</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>イルカ</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>トンボ</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>Eagle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ワシ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>象</translation>
    </message>
    <message>
        <source>Endless Knot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>宝結び</translation>
    </message>
    <message>
        <source>Envelope</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>封筒</translation>
    </message>
    <message>
        <source>Fan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>扇</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>空飛ぶ円盤</translation>
    </message>
    <message>
        <source>Fortress</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>杯</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>大ピラミッド</translation>
    </message>
    <message>
        <source>Great Wave</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>大波</translation>
    </message>
    <message>
        <source>Greek Temple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ギリシャ神殿</translation>
    </message>
    <message>
        <source>Guitar</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ギター</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ヘリコプター</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>馬</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>イグルー</translation>
    </message>
    <message>
        <source>Infinity</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>無限大</translation>
    </message>
    <message>
        <source>Iron Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>鉄塔</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>クラゲ</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>凧</translation>
    </message>
    <message>
        <source>Koi</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>鯉</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>灯台</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>Lily Pond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>睡蓮の池</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>機関車</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>蓮</translation>
    </message>
    <message>
        <source>Lucky Coin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>福銭</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>もみじ</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>月亮門</translation>
    </message>
    <message>
        <source>Motor Car</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>自動車</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Music Notes</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>音符</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>樫の木</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>タコ</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>牛</translation>
    </message>
    <message>
        <source>Padlock</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>南京錠</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>仏塔</translation>
    </message>
    <message>
        <source>Palace</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>宮殿</translation>
    </message>
    <message>
        <source>Palm</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ヤシの木</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Pebble</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>小石</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>豚</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>松</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>かざぐるま</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>雨雲</translation>
    </message>
    <message>
        <source>Ram</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>羊</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>紅中</translation>
    </message>
    <message>
        <source>Rice Bowl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>茶碗</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>棚田</translation>
    </message>
    <message>
        <source>River Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>川の竜</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Scales</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>天秤</translation>
    </message>
    <message>
        <source>Scissors</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>はさみ</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>サメ</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Snowman</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>雪だるま</translation>
    </message>
    <message>
        <source>Spade</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>スペード</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>めがね</translation>
    </message>
    <message>
        <source>Spiral</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>リス</translation>
    </message>
    <message>
        <source>Stag</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>牡鹿</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>階段</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>星</translation>
    </message>
    <message>
        <source>Steamship</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>蒸気船</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>潜水艦</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Suspension Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>吊り橋</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>白鳥</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>剣</translation>
    </message>
    <message>
        <source>Tapestry</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>タペストリー</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>的</translation>
    </message>
    <message>
        <source>Teacup</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>ティーカップ</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>急須</translation>
    </message>
    <message>
        <source>Temple Bell</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>釣鐘</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>三つの峰</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>シルクハット</translation>
    </message>
    <message>
        <source>Torii</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>鳥居</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>塔</translation>
    </message>
    <message>
        <source>Trident</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>三叉の矛</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>Tulip</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>亀</translation>
    </message>
    <message>
        <source>Twin Pyramids</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>双子のピラミッド</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>傘</translation>
    </message>
    <message>
        <source>Vase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>花瓶</translation>
    </message>
    <message>
        <source>Volcano</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>火山</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>じょうろ</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>クジラ</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>願いの井戸</translation>
    </message>
    <message>
        <source>Surprise</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Difficulty {grade} of {most}</source>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>難易度 {grade} / {most}</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>レイアウトの名前を変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>変更</translation>
    </message>
    <message>
        <source>“{name}” is now among your own layouts.</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>「{name}」をマイレイアウトに追加しました。</translation>
    </message>
    <message>
        <source>Keep Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>レイアウトを保存</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Click two matching tiles that are free: nothing on top, and the left or the right side open. Press New for other layouts.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>上に何もなく、左右どちらかが空いている同じ牌を2枚クリックします。ほかのレイアウトは「新規」から選べます。</translation>
    </message>
    <message>
        <source>Play the classic Turtle</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>定番の「亀」で遊ぶ</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>取れるペア</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs cleared</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>{n}組取りました</numerusform>
        </translation>
    </message>
    <message>
        <source>End game</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>ゲームを終える</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>シード</translation>
    </message>
    <message>
        <source>The evening could not be saved. Export it to keep a copy.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>保存できませんでした。記録を残すにはエクスポートしてください。</translation>
    </message>
    <message>
        <source>Penalt&amp;y or liable player</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>罰符・責任払い(&amp;Y)</translation>
    </message>
    <message>
        <source>Points lost to mistakes, per hand</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>ミスによる1局あたりの損失点</translation>
    </message>
    <message>
        <source>Indicators: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>表示牌：{tiles}</translation>
    </message>
    <message>
        <source>Let the computer cover</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>CPU に代打ちさせる</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>残り秒数</translation>
    </message>
    <message>
        <source>The host's link</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>ホストのリンク</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>参加(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Go on with the game that you were hosting</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>ホストしていたゲームを続ける(&amp;G)</translation>
    </message>
    <message>
        <source>Play together</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>みんなで遊ぶ</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>あなたの名前(&amp;N):</translation>
    </message>
    <message>
        <source>Host a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>ホストになる</translation>
    </message>
    <message>
        <source>Friends on your network join with a phone's browser or with this program.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>同じネットワークの友だちが、スマホのブラウザーかこのアプリで参加できます。</translation>
    </message>
    <message>
        <source>Join a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>ゲームに参加</translation>
    </message>
    <message>
        <source>Type or paste the link that the host's screen shows.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>ホストの画面にあるリンクを入力するか、貼り付けてください。</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>CPU とレース</translation>
    </message>
    <message>
        <source>Clear the same board before your rivals do. No network is needed.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>同じ盤面をライバルより先にクリアします。ネットワークは不要です。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>接続が切れました。再接続中…</translation>
    </message>
    <message>
        <source>Away: {names}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>離席中：{names}</translation>
    </message>
    <message>
        <source>{name}: {reaction}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>{name}：{reaction}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Another game</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>別のゲーム</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>リンクの QR コード</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>リンクをコピー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Invite friends</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>友だちを招待(&amp;I)</translation>
    </message>
    <message>
        <source>Network address</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>ネットワークアドレス</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or enter the link under Play Together.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>同じネットワークの友だちに、スマホで読み取るか、「みんなで遊ぶ」でリンクを入力してもらいます。</translation>
    </message>
    <message>
        <source>Only you and the computer are playing. Friends on your network can join in.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>今はあなたと CPU だけです。同じネットワークの友だちも参加できます。</translation>
    </message>
    <message>
        <source>Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is on the same network. Guest Wi-Fi often keeps devices apart.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>誰も来ないときは、このコンピューターのファイアウォールで Mahjong Connect を許可し、全員が同じネットワークにいるか確認してください。ゲスト用 Wi-Fi では機器どうしが通信できないことがよくあります。</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can reach it.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>このコンピューターはネットワークに接続されていないため、ほかの人は参加できません。</translation>
    </message>
    <message>
        <source>You are in. The host will start the game.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>参加しました。ホストの開始をお待ちください。</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>オプション(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Add a computer player</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>CPU を追加(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds for a move</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>
            <numerusform>1手{n}秒</numerusform>
        </translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Allo&amp;w hints</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>ヒントを許可(&amp;W)</translation>
    </message>
    <message>
        <source>I &amp;play too</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>自分も参加(&amp;P)</translation>
    </message>
    <message>
        <source>Otherwise this screen shows only what everyone may see.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>参加しない場合、この画面には全員に見せてよい情報だけが表示されます。</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>退出(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>End this game for everybody?</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>全員のゲームを終了しますか？</translation>
    </message>
    <message>
        <source>&amp;End It</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>終了する(&amp;E)</translation>
    </message>
    <message>
        <source>The host does not answer. Check the link, and that you are both on the same network. Trying again…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>ホストが応答しません。リンクと、同じネットワークにいるかを確認してください。再試行中…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>参加しています…</translation>
    </message>
    <message>
        <source>Seat of {name}</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name}の席</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name}が参加しました。</translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>新しい人に席を譲る</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Face down</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>伏せた牌</translation>
    </message>
    <message>
        <source>You are invited to play.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>ゲームに招待されています。</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>参加</translation>
    </message>
    <message>
        <source>This link is not complete. Scan the code on the host's screen.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>リンクが不完全です。ホストの画面のコードを読み取ってください。</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the screen before</comment>
        <extracomment>ui/together/site.py</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Stay on this page for a rematch.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>再戦するには、このページのままお待ちください。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Hello!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>よろしく！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>しまった！</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>ちょっと考えます…</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>ありがとう！</translation>
    </message>
    <message>
        <source>One more game?</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>もう1回どう？</translation>
    </message>
    <message>
        <source>One board</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>1本勝負</translation>
    </message>
    <message>
        <source>Best of {number}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>{number}本勝負</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>CPU：{level}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>空席</translation>
    </message>
    <message>
        <source>The computer is covering</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>CPU が代打ち中</translation>
    </message>
    <message>
        <source>Away</source>
        <comment>not connected</comment>
        <extracomment>ui/together/words.py</extracomment>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Hint ({left})</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>ヒント ({left})</translation>
    </message>
    <message>
        <source>Pairs cleared</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>取ったペア</translation>
    </message>
    <message>
        <source>Next layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>次のレイアウト</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>このレイアウトを保存</translation>
    </message>
    <message>
        <source>Change setup</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>設定を変更</translation>
    </message>
    <message>
        <source>Game ended</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>A perfect game: not one selection wasted!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>パーフェクト！無駄な選択は1回もありません。</translation>
    </message>
    <message>
        <source>A new best: your fewest selections here!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>最少選択回数のベスト更新！</translation>
    </message>
    <message numerus="yes">
        <source>Your best is {n} selections.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>ベストは選択{n}回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>End this game?</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>このゲームを終えますか？</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, free</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}、{layer}段目、{row}行{column}列、取れます</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, blocked</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}、{layer}段目、{row}行{column}列、取れません</translation>
    </message>
    <message>
        <source>Solitaire race</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>ソリティアレース</translation>
    </message>
    <message>
        <source>That tile is not free: it needs nothing on top, and its left or its right side open.</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>その牌は取れません。上に何もなく、左右どちらかが空いている必要があります。</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>初アガリ！</translation>
    </message>
    <message>
        <source>Win a hand at the table.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>対局でアガる。</translation>
    </message>
    <message>
        <source>Worth the Wait</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>待ったかいあり</translation>
    </message>
    <message>
        <source>Win a hand of 100 or more under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>クイック、トラディショナル、一荘戦のいずれかで100点以上をアガる。</translation>
    </message>
    <message>
        <source>The Limit</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>満貫</translation>
    </message>
    <message>
        <source>Win a hand of 500 under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>クイック、トラディショナル、一荘戦のいずれかで500点をアガる。</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>東南西北</translation>
    </message>
    <message>
        <source>Finish first, without a hint, in a game of wind rounds.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>場風のある対局で、ヒントを使わずに1位になる。</translation>
    </message>
    <message>
        <source>Duel and Crowd</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>サシでも大勢でも</translation>
    </message>
    <message>
        <source>Win a Quick hand at a table of two, and at a table of six.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>クイックの2人卓と6人卓でアガる。</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>旅打ち</translation>
    </message>
    <message>
        <source>Win a hand under three different rule sets.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>3種類のルールでアガる。</translation>
    </message>
    <message>
        <source>Round the World</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>世界一周</translation>
    </message>
    <message>
        <source>Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>香港、クラシック、中国国際ルール、リーチ麻雀のすべてでアガる。</translation>
    </message>
    <message>
        <source>Graduate</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>卒業</translation>
    </message>
    <message>
        <source>Finish every lesson of the course for beginners.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>入門コースの全レッスンを終える。</translation>
    </message>
    <message>
        <source>Well Drilled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>練習の虫</translation>
    </message>
    <message>
        <source>Give 100 right answers in the drills.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>ドリルで100問正解する。</translation>
    </message>
    <message>
        <source>Ten in a Row</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>10問連続</translation>
    </message>
    <message>
        <source>Give ten right answers in a row in one drill.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>1つのドリルで10問連続正解する。</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Your best hand:</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>最高の手：</translation>
    </message>
    <message>
        <source>Hands
won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>アガリ
回数</translation>
    </message>
    <message>
        <source>Average
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>平均
スコア</translation>
    </message>
    <message>
        <source>Best
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>ベスト
スコア</translation>
    </message>
    <message>
        <source>Best
hand</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>最高
打点</translation>
    </message>
    <message>
        <source>Hands won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>アガリ</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>ガイドを表示(&amp;G)</translation>
    </message>
    <message>
        <source>Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>Score &amp;Calculator…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>点数計算機(&amp;C)…</translation>
    </message>
    <message>
        <source>Score Calculator</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>点数計算機</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>ルール(&amp;R):</translation>
    </message>
    <message>
        <source>As te&amp;xt:</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>テキスト(&amp;X):</translation>
    </message>
    <message>
        <source>Type or paste the hand, with melds in brackets and the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>手牌を入力するか貼り付けます。副露は括弧で囲み、アガリ牌は最後にします。</translation>
    </message>
    <message>
        <source>Winning &amp;tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>アガリ牌(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Won:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>アガリ方(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Seat wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>自風(&amp;S):</translation>
    </message>
    <message>
        <source>R&amp;ound wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>場風(&amp;O):</translation>
    </message>
    <message>
        <source>A click on a tile adds:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>牌のクリックで追加：</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>Remove {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>{tiles}を取り除く</translation>
    </message>
    <message>
        <source>The hand appears here. Click a tile in it to take it out again.</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>ここに手牌が並びます。牌をクリックすると取り除けます。</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles. Add the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>あと{n}枚追加してください。アガリ牌は最後にします。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pung</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>刻子</translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>暗槓</translation>
    </message>
    <message>
        <source>Kong</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>槓子</translation>
    </message>
    <message>
        <source>On a discard</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>ロン</translation>
    </message>
    <message>
        <source>On a tile from the wall</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>ツモ</translation>
    </message>
    <message>
        <source>New Table Game</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>詳細設定(&amp;O)</translation>
    </message>
    <message>
        <source>Another seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>別のシード</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>人数(&amp;P):</translation>
    </message>
    <message>
        <source>{seat}:</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>{seat}：</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>対局</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>of a game</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>局</translation>
    </message>
    <message>
        <source>You chose</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>あなたの選択</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>推奨</translation>
    </message>
    <message>
        <source>The points given up on average, judged on what you could see</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>見えていた情報から見た、平均の損失点</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>損失の大きかった判断</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>判断を評価しています…</translation>
    </message>
    <message>
        <source>The expert finds nothing to improve in this hand.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>この局に、エキスパートが指摘する点はありません。</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>牌が配られました。</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>推奨：{move}</translation>
    </message>
    <message>
        <source>You chose: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>あなたの選択：{move}。</translation>
    </message>
    <message>
        <source>A sound choice: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>良い選択です：{move}。</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>第{number}局</translation>
    </message>
    <message>
        <source>Standings</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>{wind} {number}</source>
        <comment>a deal, as in East 2</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{wind}{number}局</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を捨てました。鳴くか、拾うか、山からツモってください。</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, or pass.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を捨てました。鳴くか、パスしてください。</translation>
    </message>
    <message>
        <source>Your turn. You may declare riichi, or just discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの番です。リーチするか、そのまま捨ててください。</translation>
    </message>
    <message>
        <source>Your turn. You may call this hand off, or play on with a discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの番です。途中流局にするか、1枚捨てて続けてください。</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile to discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの番です。捨てる牌を選んでください。</translation>
    </message>
    <message>
        <source>First answer the tile on offer, with one of the buttons.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>先に、出ている牌をどうするかボタンで選んでください。</translation>
    </message>
    <message>
        <source>Ready: {seats}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>テンパイ：{seats}。</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>同点で1位です！</translation>
    </message>
    <message>
        <source>{seat} wins the game</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}の勝ちです</translation>
    </message>
    <message>
        <source>The game ends in a tie</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>引き分けです</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of {n} hands.</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>
            <numerusform>{n}局中{won}回アガりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the scores after each hand</source>
        <extracomment>ui/table/dialogs/standings.py</extracomment>
        <translation>局ごとの点数のグラフ</translation>
    </message>
    <message>
        <source>&amp;Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>対局麻雀(&amp;T)</translation>
    </message>
    <message>
        <source>Teach me</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>教わる</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>対局中の操作</translation>
    </message>
    <message>
        <source>Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>対局麻雀</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>とても遅い</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>とても速い</translation>
    </message>
    <message>
        <source>&amp;Pace of the other players:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>ほかのプレイヤーの速さ(&amp;P):</translation>
    </message>
    <message>
        <source>Show the &amp;guide to my hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>手牌のガイドを表示する(&amp;G)</translation>
    </message>
    <message>
        <source>Four sets and a pair</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>4面子1雀頭</translation>
    </message>
    <message>
        <source>A winning hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>アガリの形</translation>
    </message>
    <message>
        <source>Chow: three in a row in one suit</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>順子：同じ種類の連続3枚</translation>
    </message>
    <message>
        <source>Pung: three alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>刻子：同じ牌3枚</translation>
    </message>
    <message>
        <source>Kong: four alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>槓子：同じ牌4枚</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>対子</translation>
    </message>
    <message>
        <source>There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>同じ牌は4枚ずつあります。数牌は3種類で、1から9まで。風牌と三元牌は字牌で、順子にはなりません。字牌と1、9は么九牌といい、残りの中張牌より点が高くなります。</translation>
    </message>
    <message>
        <source>Winds: East, South, West, North</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>風牌：東、南、西、北</translation>
    </message>
    <message>
        <source>Dragons: white, green, red</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>三元牌：白、發、中</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to discard it. Play passes to the right, and nobody hurries you.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>ツモは自動で、引いた牌は右に離して置かれます。牌をクリックすると持ち上がり、もう一度で捨てます。順番は右の人へ回ります。急ぐ必要はありません。</translation>
    </message>
    <message>
        <source>Claiming a discard</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>捨て牌を鳴く</translation>
    </message>
    <message>
        <source>When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come before a chow.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>捨て牌で面子や手が完成するときは、手牌の上にボタンが出ます。鳴いた面子（副露）は表向きに置かれ、変えられません。優先順位はアガリ、ポンとカン、チーの順です。</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>アガリ！</translation>
    </message>
    <message>
        <source>Win with anybody's discard, or with the tile that you have drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>誰かの捨て牌か、自分で引いた牌でアガります。</translation>
    </message>
    <message>
        <source>Pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>ポン</translation>
    </message>
    <message>
        <source>From anybody, if you hold two like it. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>同じ牌が2枚あれば、誰からでもできます。その後1枚捨てます。</translation>
    </message>
    <message>
        <source>Kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>カン</translation>
    </message>
    <message>
        <source>From anybody, if you hold three like it. In your turn you may also lay down four alike, or add to a melded pung. You draw a replacement.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>同じ牌が3枚あれば、誰からでもできます。自分の番に4枚をさらしたり、ポンした牌に加えたりもできます。その後1枚補充します。</translation>
    </message>
    <message>
        <source>Chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>チー</translation>
    </message>
    <message>
        <source>Only from the player before you. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>直前の人（上家）からだけできます。その後1枚捨てます。</translation>
    </message>
    <message>
        <source>Review a &amp;Riichi Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>リーチ麻雀の牌譜を検討(&amp;R)…</translation>
    </message>
    <message>
        <source>Export as an m&amp;jai Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>mjai 牌譜をエクスポート(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Learn Table Mahjong…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>麻雀を学ぶ(&amp;L)…</translation>
    </message>
    <message>
        <source>Score Pa&amp;d…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>スコア帳(&amp;D)…</translation>
    </message>
    <message>
        <source>Riichi logs in mjai</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>mjai 形式のリーチ麻雀の牌譜</translation>
    </message>
    <message>
        <source>Export as an mjai Log</source>
        <extracomment>ui/table/dialogs/export.py</extracomment>
        <translation>mjai 牌譜をエクスポート</translation>
    </message>
    <message>
        <source>Red fives:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>赤ドラ：</translation>
    </message>
    <message>
        <source>A {tile} is red</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>{tile}の1枚が赤</translation>
    </message>
    <message>
        <source>Use This Hand</source>
        <extracomment>ui/table/dialogs/hand_entry/dialog.py</extracomment>
        <translation>この手を使う</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles, counting a kong as three.</source>
        <extracomment>ui/table/dialogs/hand_entry/draft.py</extracomment>
        <translation>アガっていない手は、槓子を3枚と数えて13枚です。</translation>
    </message>
    <message>
        <source>Chow</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>順子</translation>
    </message>
    <message>
        <source>Dora indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>ドラ表示牌</translation>
    </message>
    <message>
        <source>Ura indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>裏ドラ表示牌</translation>
    </message>
    <message>
        <source>The set was claimed</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>鳴いた面子</translation>
    </message>
    <message>
        <source>Click the chow's lowest tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>順子の最小の牌をクリック：</translation>
    </message>
    <message>
        <source>Dora</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>ドラ</translation>
    </message>
    <message>
        <source>Ura</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>裏</translation>
    </message>
    <message>
        <source>Remove the indicator {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>表示牌の{tiles}を取り除く</translation>
    </message>
    <message>
        <source>This hand was won on a discard, so it cannot be self-drawn.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>この手はロンアガリなので、ツモにはできません。</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>あと{n}枚追加してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its score if it did not win. Otherwise, add the winning tile.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>アガらなかった場合の点数です。アガったなら、アガリ牌を追加してください。</translation>
    </message>
    <message>
        <source>House Rules</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Thursday club</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>木曜の会</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>save under this name</comment>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>元のルール(&amp;B):</translation>
    </message>
    <message>
        <source>Other house rules have this name already.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>同じ名前のハウスルールがすでにあります。</translation>
    </message>
    <message>
        <source>Give them a name, and they are offered in New Game, the calculator and the score pad.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>名前を付けると、新規ゲーム、点数計算機、スコア帳で選べます。</translation>
    </message>
    <message>
        <source>Delete the house rules "{name}"?</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>ハウスルール「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Games and evenings that use them stay as they are.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>これを使っている対局や記録はそのまま残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>削除</translation>
    </message>
    <message>
        <source>Review a Riichi Log</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>リーチ麻雀の牌譜を検討</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>検討するプレイヤー</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Began as</source>
        <comment>a wind</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>開始時の風</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>順位</translation>
    </message>
    <message numerus="yes">
        <source>{n} hands</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>
            <numerusform>{n}局</numerusform>
        </translation>
    </message>
    <message>
        <source>The log stops before the game ends. Its whole hands can be reviewed.</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>牌譜は対局の途中で終わっています。終局した局は検討できます。</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>検討</translation>
    </message>
    <message>
        <source>Whose play do you want to review?</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>誰の打ち方を検討しますか？</translation>
    </message>
    <message>
        <source>These rules are for four players.</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>このルールは4人用です。</translation>
    </message>
    <message>
        <source>Choose Quick, for two to six</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>2～6人用のクイックにする</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>ハウスルール(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Your own:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>自作ルール(&amp;Y):</translation>
    </message>
    <message>
        <source>Level of {seat}</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>{seat}の強さ</translation>
    </message>
    <message>
        <source>O&amp;thers:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>相手(&amp;T):</translation>
    </message>
    <message>
        <source>All &amp;rule sets</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>すべてのルール(&amp;R)</translation>
    </message>
    <message>
        <source>Choose house rules</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>ハウスルールを選択</translation>
    </message>
    <message>
        <source>None yet: change the options, and name them</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>まだありません：設定を変えて名前を付けます</translation>
    </message>
    <message>
        <source>Hands weighed</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>評価済みの局</translation>
    </message>
    <message>
        <source>Weighing hands: %v of %m</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>局を評価中：%v / %m</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>ここから打つ(&amp;P)</translation>
    </message>
    <message>
        <source>As practice, which counts for nothing</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>練習扱いで、記録には残りません</translation>
    </message>
    <message>
        <source>Points lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>損失点</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>{cost} lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>損失 {cost}</translation>
    </message>
    <message>
        <source>You chose: {move}. On average that loses {cost} points.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>あなたの選択：{move}。平均で{cost}点の損です。</translation>
    </message>
    <message numerus="yes">
        <source>{sound} of {n} decisions sound</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>
            <numerusform>{n}回中{sound}回が良い判断</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} points lost in all</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>損失は合計{cost}点</translation>
    </message>
    <message>
        <source>The score of each hand</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>各局の点数</translation>
    </message>
    <message>
        <source>Daily hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>今日の1局</translation>
    </message>
    <message>
        <source>Logs are reviewed one at a time. This is {name}.</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>牌譜は1つずつ検討します。これは {name} です。</translation>
    </message>
    <message>
        <source>In my language</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>表示言語に合わせる</translation>
    </message>
    <message>
        <source>In romanised Japanese</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>ローマ字</translation>
    </message>
    <message>
        <source>&amp;Riichi terms:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>リーチ麻雀の用語(&amp;R):</translation>
    </message>
    <message>
        <source>Show the &amp;wall being built and broken, under traditional rules</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>トラディショナルで山積みと開門を表示する(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>打ち方(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scoring and patterns</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>点数と役(&amp;S)</translation>
    </message>
    <message>
        <source>You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a pair. The quickest way to learn is Learn Table Mahjong, in the Help menu.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>手牌は13枚です。毎回1枚引いて1枚捨て、14枚目で4面子1雀頭を完成させます。覚えるには、ヘルプメニューの「麻雀を学ぶ」が近道です。</translation>
    </message>
    <message>
        <source>If a tile that somebody adds to a pung completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>誰かがポンに加えた牌で手が完成するなら、その牌でアガれます。</translation>
    </message>
    <message>
        <source>If the tile of a kong that somebody declares completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>誰かがカンした牌で手が完成するなら、その牌でアガれます。</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>槍槓</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Take the discard of the player before you into your hand instead of drawing.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>ツモの代わりに、直前の人の捨て牌を手牌に加えます。</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they are laid aside and replaced at once.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>花と季節の牌は花牌です。脇に抜いて、すぐに1枚補充します。</translation>
    </message>
    <message>
        <source>Under these rules</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>このルールでは</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>対局中の手助け</translation>
    </message>
    <message>
        <source>The expert's move, and the reason for it.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>エキスパートの打ち方と、その理由。</translation>
    </message>
    <message>
        <source>How far you are from a win. Point at a tile to see which draws would help.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>アガリまであと何枚かを示します。牌を指すと有効牌が分かります。</translation>
    </message>
    <message>
        <source>Replay a finished hand face up, with your costliest decisions first.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>終わった局を全員の手牌を見せて再生し、損失の大きい判断から示します。</translation>
    </message>
    <message>
        <source>After each hand the deal passes to the right.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>1局ごとに親が右へ移ります。</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>親がアガった場合を除き、親は右へ移ります。</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won or nobody has.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>親がアガった場合と流局を除き、親は右へ移ります。</translation>
    </message>
    <message>
        <source>The same player deals every hand.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>毎局同じ人が親です。</translation>
    </message>
    <message>
        <source>The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same order, and each lasts until everybody has dealt.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>親の席が東で、右へ順に南、西、北です。場も同じ順に進み、全員が親を終えると次の場になります。</translation>
    </message>
    <message numerus="yes">
        <source>The last {n} tiles of the wall are never drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>
            <numerusform>山の最後の{n}枚はツモりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, no score changes.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>誰もアガらずに山が尽きると、点数は動きません。</translation>
    </message>
    <message>
        <source>All discards go into one row, which is turned face down at 12. Hint and Guide remember them.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>捨て牌はすべて1列に並べ、12枚になると伏せます。ヒントとガイドは伏せた牌も覚えています。</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won, or is ready when the wall runs out.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>親がアガった場合と、流局時に親がテンパイの場合を除き、親は右へ移ります。</translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, those who are not ready pay those who are.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>誰もアガらずに山が尽きると、ノーテンの人がテンパイの人に支払います。</translation>
    </message>
    <message>
        <source>A concealed kong lies face down, and the others do not learn which tile it is.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>暗槓は伏せて置き、ほかの人には何の牌か分かりません。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>親</translation>
    </message>
    <message>
        <source>Seat and round winds</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>自風と場風</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>流局</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>of the wall</comment>
        <extracomment>ui/table/help.py</extracomment>
        <translation>王牌</translation>
    </message>
    <message>
        <source>Forced kongs</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>強制カン</translation>
    </message>
    <message>
        <source>Under these rules, four alike must be laid down as a kong.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>このルールでは、同じ牌4枚は必ずカンします。</translation>
    </message>
    <message>
        <source>Shared row</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>共通の捨て牌</translation>
    </message>
    <message>
        <source>From hand to hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>局の進み方</translation>
    </message>
    <message>
        <source>Build a winning hand</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>アガリの形を作る</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>スコア {score}</translation>
    </message>
    <message>
        <source>Best hand</source>
        <extracomment>ui/table/overview.py</extracomment>
        <translation>最高打点</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>シード {seed}</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>{step} / {steps}手</translation>
    </message>
    <message>
        <source>Next hand</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>次の局</translation>
    </message>
    <message>
        <source>Final placings</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>実戦で遊ぶ</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>点数表</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>卓を見る</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>キー：{key}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a tile</comment>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>引く</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>
            <numerusform>残り{n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{total} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ツモなら{total}</translation>
    </message>
    <message>
        <source>You can win now! Choose Mahjong, or repeat your move to give up the win.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>今アガれます！「アガリ」を選ぶか、見逃すなら同じ操作を繰り返してください。</translation>
    </message>
    <message>
        <source>{face} raised. Choose it again to discard it.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>{face}を持ち上げました。もう一度選ぶと捨てます。</translation>
    </message>
    <message>
        <source>Point at a tile to see what would help without it</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>牌を指すと、捨てた後の有効牌が分かります</translation>
    </message>
    <message>
        <source>Without {face}: {useful}</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>{face}を捨てると：{useful}</translation>
    </message>
    <message>
        <source>{face}, just drawn</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}、ツモ牌</translation>
    </message>
    <message>
        <source>{face}, tile {place} of {count}</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}、{count}枚中{place}枚目</translation>
    </message>
    <message>
        <source>{seat} gets the tile: a pung or a kong comes first.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>ポンやカンが優先のため、牌は{seat}に渡ります。</translation>
    </message>
    <message>
        <source>Another player wins on the same tile, and is earlier in turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>順番が先の人が同じ牌でアガりました（頭ハネ）。</translation>
    </message>
    <message>
        <source>Another player wins on that tile, which comes before your claim.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>ほかの人がその牌でアガりました。アガリは鳴きより優先です。</translation>
    </message>
    <message>
        <source>Declare Mahjong</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>アガる</translation>
    </message>
    <message>
        <source>Chow: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>チー：{tiles}</translation>
    </message>
    <message>
        <source>Discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}を捨てる</translation>
    </message>
    <message>
        <source>Pung: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ポン：{face}</translation>
    </message>
    <message>
        <source>Kong: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>カン：{face}</translation>
    </message>
    <message>
        <source>Pick up {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}を拾う</translation>
    </message>
    <message numerus="yes">
        <source>That leaves you one tile from a win, and {n} unseen tiles complete the hand.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>これでテンパイし、待ち牌は残り{n}枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a little slower, but a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>少し遅くなりますが、アガれば約{score}点です。</translation>
    </message>
    <message>
        <source>Your hand is complete, and scores {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>手が完成していて、{score}点です。</translation>
    </message>
    <message>
        <source>You could win now, but a much better hand is likely: about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>今でもアガれますが、ずっと高い約{score}点の手が見込めます。</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ほかに選択肢はありません。</translation>
    </message>
    <message>
        <source>It brings you an extra tile from the wall.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>山から1枚余分に引けます。</translation>
    </message>
    <message>
        <source>Another discard leaves more good draws now, but this hand is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>今の有効牌は別の打牌のほうが多いものの、こちらのほうが完成させやすい形です。</translation>
    </message>
    <message>
        <source>Somebody may be close to a win, and this tile is less likely to give it to them.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>アガリが近い人がいるかもしれず、この牌のほうが放銃しにくいです。</translation>
    </message>
    <message>
        <source>It brings you a tile nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>アガリに1枚近づきます。</translation>
    </message>
    <message>
        <source>It brings you no nearer, but leaves a hand that is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>手は進みませんが、完成させやすい形になります。</translation>
    </message>
    <message>
        <source>It makes the hand worth more: a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>手が高くなり、アガれば約{score}点です。</translation>
    </message>
    <message>
        <source>Taking it would bring you no nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>もらってもアガリに近づきません。</translation>
    </message>
    <message>
        <source>Your hand is worth more while it stays concealed.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>門前のままのほうが高い手です。</translation>
    </message>
    <message>
        <source>Your hand is worth more without it: a win would score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>もらわないほうが高く、アガれば約{score}点です。</translation>
    </message>
    <message>
        <source>Taking it would leave a hand that is harder to finish, or less safe.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>もらうと、完成しにくい形か、守りにくい形になります。</translation>
    </message>
    <message>
        <source>Your hand is complete</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>手が完成しています</translation>
    </message>
    <message>
        <source>Ready: one tile from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>テンパイ：アガリまであと1枚</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>アガリまであと{n}枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>待ち牌は残り{n}枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles help</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>有効牌は残り{n}枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A step back: {n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>後退：アガリまであと{n}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes an extra draw to get back to where you are</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>今の状態に戻るには、ツモが1回余分に必要です</translation>
    </message>
    <message>
        <source>{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}：残り{unseen}枚、ロン{claimed}、ツモ{drawn}</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>六索が出ました！誰の捨て牌でもアガれます。「アガリ」を選びましょう。</translation>
    </message>
    <message>
        <source>The hand has no yaku, and a win needs one. Dora do not count.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>役がないので和了できません。ドラは役になりません。</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Lessons and drills</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>レッスンとドリル</translation>
    </message>
    <message>
        <source>Score pad</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>スコア帳</translation>
    </message>
    <message>
        <source>Keep the score at a real table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>実際の卓の点数を記録</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Win it at the table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>対局でアガろう</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>ui/table/logs.py</extracomment>
        <translation>{name} を読み込み中…</translation>
    </message>
    <message>
        <source>Score Pad</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>スコア帳</translation>
    </message>
    <message>
        <source>Hands so far. Choose one to correct it.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>これまでの局です。選ぶと修正できます。</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>記録(&amp;E)</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the deals of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>局</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>&amp;New Evening…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>新しい記録(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Earlier Evenings…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>過去の記録(&amp;E)…</translation>
    </message>
    <message>
        <source>Names and &amp;Rules…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>名前とルール(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>CSV エクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>one deal of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>局</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>CSV エクスポート</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>第{number}局を修正</translation>
    </message>
    <message>
        <source>The hand in one line</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>局の結果を1行で入力</translation>
    </message>
    <message>
        <source>Or type: {example}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>入力も可：{example}</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>修正(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Note It</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>記入(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Strike Out</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>抹消(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The tiles of {name}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>{name}の手牌</translation>
    </message>
    <message>
        <source>Evenings</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>記録</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a button</comment>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>Delete this evening?</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>この記録を削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>元には戻せません。</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>アガった人は？</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>From whom?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>誰から？</translation>
    </message>
    <message>
        <source>The wall</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>ツモ</translation>
    </message>
    <message>
        <source>How the hand ended</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>局の終わり方</translation>
    </message>
    <message>
        <source>Who earned it?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>得点した人は？</translation>
    </message>
    <message>
        <source>Who was ready?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>テンパイの人は？</translation>
    </message>
    <message>
        <source>Who put down a stick?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>リーチ棒を出した人は？</translation>
    </message>
    <message>
        <source>Penalt&amp;y</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>罰符(&amp;Y)</translation>
    </message>
    <message>
        <source>Who is liable for feeding the hand?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>責任払いをする人は？</translation>
    </message>
    <message>
        <source>Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>払う人はマイナス、受け取る人はプラスです。アガった人を選ばなければ、局は進みません。</translation>
    </message>
    <message>
        <source>Penalty for {name}</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>{name}の罰符</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>アガリなし</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>罰符</translation>
    </message>
    <message>
        <source>{name}, {value}, from {giver}</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}、{value}、{giver}からロン</translation>
    </message>
    <message>
        <source>{name}, {value}, self-drawn</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}、{value}、ツモ</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>支払いはありません。</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>rank in a game</comment>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Names and Rules</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>名前とルール</translation>
    </message>
    <message>
        <source>New Evening</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>新しい記録</translation>
    </message>
    <message>
        <source>&amp;Draw for Seats</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>場所決め(&amp;D)</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>変更</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>Next to deal</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>次の親</translation>
    </message>
    <message>
        <source>First dealer</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>起家</translation>
    </message>
    <message>
        <source>Final scores</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>最終結果</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>親は{name}</translation>
    </message>
    <message numerus="yes">
        <source>{n} counters</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n}本場</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sticks on the table</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>供託{n}本</numerusform>
        </translation>
    </message>
    <message>
        <source>Place {place}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>{place}位</translation>
    </message>
    <message>
        <source>The evening goes to {names}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>今回のトップは{names}</translation>
    </message>
    <message>
        <source>Any hand can still be corrected: choose it in the list.</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>どの局も、一覧で選べば修正できます。</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <comment>enter a hand's tiles</comment>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>牌…</translation>
    </message>
    <message>
        <source>Enter the tiles</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>牌を入力</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>消去</translation>
    </message>
    <message>
        <source>Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>4面子1雀頭をそろえます。牌は2回クリックで捨てます。あとは短いレッスンで学べます。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Take &amp;Back a Move, as Practice</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>待った（練習扱い）(&amp;B)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>待った</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing. Your real game waits under My game.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>これは練習で、記録には残りません。本番の対局には「元のゲーム」で戻れます。</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>これは練習で、記録には残りません。</translation>
    </message>
    <message>
        <source>This game has no deal code. Save As makes a file of it.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>この対局に配牌コードはありません。「名前を付けて保存」でファイルにできます。</translation>
    </message>
    <message>
        <source>The patterns</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>役の一覧</translation>
    </message>
    <message>
        <source>In each example, melds lie apart on the left, and the winning tile has a frame.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>各例で、副露は左に離してあり、アガリ牌には枠が付いています。</translation>
    </message>
    <message>
        <source>Find a pattern</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>役を検索</translation>
    </message>
    <message>
        <source>No pattern has these words.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>該当する役がありません。</translation>
    </message>
    <message>
        <source>Not counted besides: {patterns}.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>複合しない役：{patterns}。</translation>
    </message>
    <message>
        <source>Example: {tiles}</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>例：{tiles}</translation>
    </message>
    <message>
        <source>Dora indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>ドラ表示牌</translation>
    </message>
    <message>
        <source>Ura indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>裏ドラ表示牌</translation>
    </message>
    <message numerus="yes">
        <source>tiles left</source>
        <extracomment>ui/table/scene/centre.py</extracomment>
        <translation>
            <numerusform>残り枚数</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are shuffled and built into a wall, two high.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>牌を混ぜて、2段の山に積みます。</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. The highest are tied, and throw again.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>各自サイコロを振って親を決めます。最大の目が同じなので、振り直します。</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. Yours is the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>各自サイコロを振って親を決めます。あなたの目が最大です。</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. {seat} throws the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>各自サイコロを振って親を決めます。{seat}の目が最大です。</translation>
    </message>
    <message>
        <source>The stack at the break is lifted onto the end of the wall. These are the loose tiles.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>切れ目の2枚を山の端に載せます。これが嶺上牌です。</translation>
    </message>
    <message>
        <source>The dealer throws {total}. Counting round to the right, that picks this side of the wall.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>親の出目は{total}。右へ順に数えて、この山に決まります。</translation>
    </message>
    <message>
        <source>The dice show {total}, so the wall is broken after that many stacks.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>出目は{total}なので、その列数を数えたところで山を割ります。</translation>
    </message>
    <message>
        <source>Each player takes four tiles three times, and then one. The dealer takes one more.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>各自4枚ずつ3回取り、最後に1枚取ります。親はもう1枚取ります。</translation>
    </message>
    <message>
        <source>With your red five</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>赤5を使う</translation>
    </message>
    <message>
        <source>&amp;Pass everything this hand, except a win</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>この局はアガリ以外すべてパス(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sort my tiles</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>理牌する(&amp;S)</translation>
    </message>
    <message>
        <source>Passing all</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>鳴きなし</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>at the table</comment>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>Complete, but not worth enough</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>完成していますが、点が足りません</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>three tiles that go together</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>面子</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>two tiles alike</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>対子</translation>
    </message>
    <message>
        <source>Part-set</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>塔子</translation>
    </message>
    <message>
        <source>Special hand</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>特殊形</translation>
    </message>
    <message>
        <source>Spare</source>
        <comment>tiles that go with nothing</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>孤立</translation>
    </message>
    <message>
        <source>Chance that it gives away a win: {chance}</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>放銃率：{chance}</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>a tile to discard</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>安全</translation>
    </message>
    <message>
        <source>Your call</source>
        <comment>to claim a tile or pass</comment>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>鳴き選択</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you declare. Grey ones would not leave you ready.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>リーチで捨てる牌を選んでください。灰色の牌ではテンパイになりません。</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>a player's turn</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>手番</translation>
    </message>
    <message>
        <source>Bonus</source>
        <comment>flowers and seasons</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>{step} Click to skip.</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>{step}クリックでスキップ。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Choose a tile in your hand.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>手牌から1枚選んでください。</translation>
    </message>
    <message>
        <source>Follow the lesson on the right.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>右のレッスンに沿って進めてください。</translation>
    </message>
    <message>
        <source>That one is: {face}. Try the marked tile.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>それは{face}です。印の付いた牌を選びましょう。</translation>
    </message>
    <message>
        <source>Not that one. Try the marked move.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>それではありません。印の付いた手を試しましょう。</translation>
    </message>
    <message>
        <source>The others are playing…</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>ほかの人が打っています…</translation>
    </message>
    <message>
        <source>Your choice</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>あなたの選択</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>あなたの手牌</translation>
    </message>
    <message>
        <source>In your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>手の内</translation>
    </message>
    <message>
        <source>Claimed</source>
        <comment>sets</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>副露</translation>
    </message>
    <message>
        <source>Bonus tiles</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>残念。</translation>
    </message>
    <message>
        <source>Next question</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>レッスンの進み具合</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>レッスン修了！</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>違います。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>Learn Table Mahjong</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>麻雀を学ぶ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>レッスン開始(&amp;L)</translation>
    </message>
    <message>
        <source>Drills</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Endless questions, each with its answer explained.</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>解説付きの問題を何問でも解けます。</translation>
    </message>
    <message>
        <source>From the beginning</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>修了</translation>
    </message>
    <message>
        <source>Average place</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>Wins given away</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>放銃率</translation>
    </message>
    <message>
        <source>Any opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>すべての相手</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>強さ混在</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>対人</translation>
    </message>
    <message>
        <source>Opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>相手</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n}戦</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} still being weighed…</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>残り{n}件を評価中…</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found nothing to improve.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>コーチが指摘する点はありません。</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>あなたの選択：{move}</translation>
    </message>
    <message>
        <source>The coach's choice: {hint}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>コーチの選択：{hint}</translation>
    </message>
    <message numerus="yes">
        <source>{n} deposits</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>
            <numerusform>供託{n}本</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} is to play.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>{seat}の番です。</translation>
    </message>
    <message>
        <source>Touch a tile to see what would help without it</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>牌に触れると、捨てた後の有効牌が分かります</translation>
    </message>
    <message>
        <source>Indicators</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>表示牌</translation>
    </message>
    <message>
        <source>{call}: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{call}：{tiles}</translation>
    </message>
    <message>
        <source>Draw from the wall</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>山からツモる</translation>
    </message>
    <message>
        <source>Declare riichi and discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>リーチして{face}を捨てる</translation>
    </message>
    <message>
        <source>That plays for “{aim}”, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>「{aim}」を狙う手で、アガれば{score}点以上です。</translation>
    </message>
    <message>
        <source>You could win now, but “{aim}” is near, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>今でもアガれますが、「{aim}」が近く、アガれば{score}点以上です。</translation>
    </message>
    <message numerus="yes">
        <source>That is the quickest way: {n} unseen tiles would then bring you nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>これが最速です。有効牌は残り{n}枚になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another move is quicker, but on balance this one does slightly better.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>もっと速い手もありますが、総合的にはこちらが少し得です。</translation>
    </message>
    <message>
        <source>Ready, but not worth enough</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>テンパイですが、点が足りません</translation>
    </message>
    <message>
        <source>Ready for a self-draw only</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ツモ限定のテンパイ</translation>
    </message>
    <message>
        <source>too little to win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>点が足りません</translation>
    </message>
    <message>
        <source>wins only if drawn: {total}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ツモのみ可：{total}</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>a player's name, the bird</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>ツル</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>トラ</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>a player's name, the fish</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>コイ</translation>
    </message>
    <message>
        <source>Which discard?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>何を切る？</translation>
    </message>
    <message>
        <source>What am I waiting for?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>何待ち？</translation>
    </message>
    <message>
        <source>Score this hand</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>この手は何点？</translation>
    </message>
    <message>
        <source>Which tile is safe?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>安全牌はどれ？</translation>
    </message>
    <message>
        <source>Discard the tile that leaves you nearest to a complete hand, with the most tiles to help.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>アガリに最も近く、有効牌が最も多くなる牌を捨ててください。</translation>
    </message>
    <message>
        <source>Choose every tile that would complete this hand, whatever it would score.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>点数に関係なく、この手が完成する牌をすべて選んでください。</translation>
    </message>
    <message>
        <source>What is this hand's total? The winning tile is marked.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>この手の合計は？アガリ牌には印が付いています。</translation>
    </message>
    <message>
        <source>Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>テンパイしている人がいます。自分の手は忘れて、最も放銃しにくい牌を捨ててください。</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>未挑戦</translation>
    </message>
    <message>
        <source>{right} of {tries} right</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{tries}問中{right}問正解</translation>
    </message>
    <message>
        <source>{streak} in a row, best {best}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{streak}問連続、最高{best}問</translation>
    </message>
    <message>
        <source>No discard is quicker.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>これが最速の打牌です。</translation>
    </message>
    <message>
        <source>It is nearly as quick as the best.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>最善とほぼ同じ速さです。</translation>
    </message>
    <message>
        <source>Another discard is quicker, but the coach finds this one sound for its value or safety.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>もっと速い打牌もありますが、打点や安全度から、コーチはこれも良いと見ています。</translation>
    </message>
    <message>
        <source>That takes you a step further from a win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>アガリから1歩遠ざかります。</translation>
    </message>
    <message>
        <source>Helpful tiles after your discard: {chosen}. After the best: {best}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>あなたの打牌での有効牌：{chosen}。最善の場合：{best}。</translation>
    </message>
    <message>
        <source>The chance that it gives away a win is about {chance}. For the safest tile it is {least}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>放銃率は約{chance}です。最も安全な牌なら{least}です。</translation>
    </message>
    <message>
        <source>{seat} was waiting for: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{seat}の待ち：{tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of tile complete it.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>
            <numerusform>待ちは{n}種類です。</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>見落とし：{tiles}</translation>
    </message>
    <message>
        <source>These do not complete it: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>これでは完成しません：{tiles}</translation>
    </message>
    <message>
        <source>You drew the winning tile.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>ツモアガリです。</translation>
    </message>
    <message>
        <source>The winning tile came from another player.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>ロンアガリです。</translation>
    </message>
    <message>
        <source>You are {wind}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>あなたは{wind}家</translation>
    </message>
    <message>
        <source>Red: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>赤：{tiles}</translation>
    </message>
    <message>
        <source>{name} ({other})</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{name}（{other}）</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>
            <numerusform>{n}人</numerusform>
        </translation>
    </message>
    <message>
        <source>own options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>独自設定</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>東</translation>
    </message>
    <message>
        <source>South</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>西</translation>
    </message>
    <message>
        <source>North</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>北</translation>
    </message>
    <message>
        <source>East round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>東場</translation>
    </message>
    <message>
        <source>South round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>南場</translation>
    </message>
    <message>
        <source>West round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>西場</translation>
    </message>
    <message>
        <source>North round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>北場</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>第{number}局 / 全{count}局</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a seat</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>パス</translation>
    </message>
    <message>
        <source>Call the hand off</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>九種九牌</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a button</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <comment>two sentences</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{first}。{second}</translation>
    </message>
    <message>
        <source>Discard with &amp;one click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>1クリックで捨てる(&amp;O)</translation>
    </message>
    <message>
        <source>Do not offer me &amp;chows</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>チーの確認を出さない(&amp;C)</translation>
    </message>
    <message>
        <source>Arrange my tiles by &amp;dragging</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>ドラッグで手牌を並べ替える(&amp;D)</translation>
    </message>
    <message>
        <source>Let the guide gro&amp;up my tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>ガイドで手牌を組に分ける(&amp;U)</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>←、→</translation>
    </message>
    <message>
        <source>Move along your hand, or among the claims on offer</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>手牌や鳴きの候補の間を移動</translation>
    </message>
    <message>
        <source>Raise a tile, and discard a raised one; or make the claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>牌を持ち上げる、持ち上げた牌を捨てる、または鳴く</translation>
    </message>
    <message>
        <source>Declare a win</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>アガる</translation>
    </message>
    <message>
        <source>Declare or claim a kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>カンする</translation>
    </message>
    <message>
        <source>Claim a pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>ポンする</translation>
    </message>
    <message>
        <source>Claim a chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>チーする</translation>
    </message>
    <message>
        <source>Choose among several chows or kongs</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>複数のチーやカンから選ぶ</translation>
    </message>
    <message>
        <source>Pick up the discard, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>捨て牌を拾う（ルールで可能な場合）</translation>
    </message>
    <message>
        <source>Pass: make no claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>パス：鳴かない</translation>
    </message>
    <message>
        <source>Declare riichi, where the rules have that</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>リーチする（ルールにある場合）</translation>
    </message>
    <message>
        <source>Call the hand off, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>途中流局にする（ルールで可能な場合）</translation>
    </message>
    <message>
        <source>Pass everything this hand except a win, or stop doing so</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>この局はアガリ以外すべてパス、またはその解除</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Shift+←、Shift+→</translation>
    </message>
    <message>
        <source>Move a tile along your hand</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>手牌の中で牌を動かす</translation>
    </message>
    <message>
        <source>Sort your tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>理牌する</translation>
    </message>
    <message>
        <source>Open the table's options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>卓の設定を開く</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>↑、↓</translation>
    </message>
    <message>
        <source>Have a screen reader read out each seat in turn</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>スクリーンリーダーで各席を順に読み上げる</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Concealed kong: {face}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>暗槓：{face}</translation>
    </message>
    <message>
        <source>You deal.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたが親です。</translation>
    </message>
    <message>
        <source>{seat} deals.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が親です。</translation>
    </message>
    <message>
        <source>You draw {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}を引きました。</translation>
    </message>
    <message>
        <source>{seat} draws {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を引きました。</translation>
    </message>
    <message>
        <source>You declare riichi, and discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>リーチして{face}を捨てました。</translation>
    </message>
    <message>
        <source>{seat} declares riichi, and discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}がリーチして{face}を捨てました。</translation>
    </message>
    <message>
        <source>You discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}を捨てました。</translation>
    </message>
    <message>
        <source>{seat} discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を捨てました。</translation>
    </message>
    <message>
        <source>You lay out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}を抜きました。</translation>
    </message>
    <message>
        <source>{seat} lays out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を抜きました。</translation>
    </message>
    <message>
        <source>You pick up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}を拾いました。</translation>
    </message>
    <message>
        <source>{seat} picks up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を拾いました。</translation>
    </message>
    <message>
        <source>You claim it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>鳴きました。{meld}。</translation>
    </message>
    <message>
        <source>{seat} claims it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が鳴きました。{meld}。</translation>
    </message>
    <message>
        <source>{seat} declares a concealed kong.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が暗槓しました。</translation>
    </message>
    <message>
        <source>You declare a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}をカンしました。</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}をカンしました。</translation>
    </message>
    <message>
        <source>The row of discards is turned face down.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>捨て牌の列を伏せました。</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}. You can rob it and win.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}をカンしました。槍槓でアガれます。</translation>
    </message>
    <message>
        <source>{seat} discards {face}, which completes your hand.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を捨てました。あなたの手が完成する牌です。</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}が{face}を捨てました。拾うか、山からツモってください。</translation>
    </message>
    <message>
        <source>Your hand is complete.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>手が完成しています。</translation>
    </message>
    <message>
        <source>Your turn. Declare a kong, or discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの番です。カンするか、1枚捨ててください。</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile, and choose it again to discard it.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの番です。牌を選び、もう一度選んで捨ててください。</translation>
    </message>
    <message>
        <source>A tile that you have picked up cannot be discarded in the same turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>拾った牌は、同じ手番には捨てられません。</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>まだあなたの番ではありません。</translation>
    </message>
    <message>
        <source>The hand is complete, but worth too little to win with.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>手は完成していますが、アガるには点が足りません。</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>今はできません。</translation>
    </message>
    <message>
        <source>Winners: {seats}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>アガった人：{seats}</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたのアガリです！</translation>
    </message>
    <message>
        <source>{seat} wins the hand</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}のアガリ</translation>
    </message>
    <message>
        <source>With {face}, drawn from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{face}をツモ。</translation>
    </message>
    <message>
        <source>With {face}, taken from you.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>あなたの{face}でロン。</translation>
    </message>
    <message>
        <source>With {face}, taken from {seat}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat}の{face}でロン。</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>次はあなたが親です。</translation>
    </message>
    <message>
        <source>{seat} deals next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>次は{seat}が親です。</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>a kong</comment>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>暗槓</translation>
    </message>
    <message>
        <source>from you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>あなたから</translation>
    </message>
    <message>
        <source>from {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>{seat}から</translation>
    </message>
    <message>
        <source>discarded by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>あなたの捨て牌</translation>
    </message>
    <message>
        <source>discarded by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>{seat}の捨て牌</translation>
    </message>
    <message>
        <source>straight from the draw</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>ツモ切り</translation>
    </message>
    <message>
        <source>declaring riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>リーチ宣言牌</translation>
    </message>
    <message>
        <source>taken by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>あなたが取得</translation>
    </message>
    <message>
        <source>taken by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>{seat}が取得</translation>
    </message>
    <message numerus="yes">
        <source>{n} concealed tiles</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>手の内{n}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Has declared riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>リーチ中</translation>
    </message>
    <message>
        <source>Bonus tiles: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>花牌：{tiles}</translation>
    </message>
    <message>
        <source>Discards: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>捨て牌：{tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left in the wall</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>山は残り{n}枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>サイコロ：{dice}</translation>
    </message>
</context>
</TS>
