<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>mahjongconnect</name>
    <message>
        <source>The seed is not valid text.</source>
        <extracomment>core/codes.py</extracomment>
        <translation>A semente não é um texto válido.</translation>
    </message>
    <message>
        <source>This is not a saved game of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Este não é um jogo salvo do Mahjong Connect.</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Este jogo foi salvo por uma versão mais nova do Mahjong Connect.</translation>
    </message>
    <message>
        <source>The saved game has more than {limit} steps.</source>
        <extracomment>core/record.py</extracomment>
        <translation>O jogo salvo tem mais de {limit} passos.</translation>
    </message>
    <message>
        <source>This game uses "{name}", which needs a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Este jogo usa "{name}", que exige uma versão mais nova do Mahjong Connect.</translation>
    </message>
    <message>
        <source>The saved game is damaged: "{key}" is missing or wrong.</source>
        <extracomment>core/record.py</extracomment>
        <translation>O jogo salvo está danificado: "{key}" está ausente ou incorreto.</translation>
    </message>
    <message>
        <source>The seed is empty.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>A semente está vazia.</translation>
    </message>
    <message>
        <source>The seed has {length} characters; the limit is {limit}.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>A semente tem {length} caracteres; o limite é {limit}.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Isto não é texto em UTF-8, UTF-16 nem Windows-1252.</translation>
    </message>
    <message>
        <source>This JSON has a number that is too long or is nested too deeply.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Este JSON tem um número longo demais ou níveis aninhados demais.</translation>
    </message>
    <message>
        <source>This is not valid JSON (at character {position}).</source>
        <extracomment>core/text.py</extracomment>
        <translation>Este JSON não é válido (no caractere {position}).</translation>
    </message>
    <message>
        <source>Mahjong Connect is running already, but does not answer. Close it and try again.</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>O Mahjong Connect já está aberto, mas não responde. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>{message}</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>{message}</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}</source>
        <extracomment>engine/opening.py</extracomment>
        <translation>Não foi possível abrir {name}: {cause}</translation>
    </message>
    <message>
        <source>{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, and open that here.</source>
        <extracomment>engine/solitaire/entry.py</extracomment>
        <translation>{cause} Peça a quem enviou o código o arquivo do layout, ou o próprio jogo gravado com Salvar como, e abra-o aqui.</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Choose a smaller folder.</source>
        <extracomment>engine/solitaire/layout_import.py</extracomment>
        <translation>Há mais de {limit} arquivos. Escolha uma pasta menor.</translation>
    </message>
    <message>
        <source>These stones leave no playable board. Try fewer, or another game number.</source>
        <extracomment>games/connect/lifting.py</extracomment>
        <translation>Com estas pedras não há tabuleiro jogável. Tente menos pedras ou outro número de jogo.</translation>
    </message>
    <message>
        <source>There is no level "{level}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>O nível "{level}" não existe.</translation>
    </message>
    <message>
        <source>Connect has no flow "{flow}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>O Connect não tem o fluxo "{flow}".</translation>
    </message>
    <message>
        <source>This board takes 0 to {most} stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Este tabuleiro aceita de 0 a {most} pedras.</translation>
    </message>
    <message>
        <source>That makes {count} tiles, and pairs need an even number.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Isso dá {count} peças, e os pares exigem um número par.</translation>
    </message>
    <message>
        <source>A game allows 0 to {most} hints or shuffles.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Um jogo permite de 0 a {most} dicas ou misturas.</translation>
    </message>
    <message>
        <source>The option "{option}" contradicts an earlier one.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>A opção "{option}" contradiz uma anterior.</translation>
    </message>
    <message>
        <source>Connect has no size "{size}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>O Connect não tem o tamanho "{size}".</translation>
    </message>
    <message>
        <source>A board has 4 to 30 columns and 2 to 16 rows.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Um tabuleiro tem de 4 a 30 colunas e de 2 a 16 linhas.</translation>
    </message>
    <message>
        <source>Connect has no option "{option}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>O Connect não tem a opção "{option}".</translation>
    </message>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <extracomment>games/connect/setup.py</extracomment>
        <translation>O número do jogo é um inteiro de 1 a 999.999.999.</translation>
    </message>
    <message>
        <source>A deal code looks like {example}.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Um código de jogo é assim: {example}.</translation>
    </message>
    <message>
        <source>Connect has no shape "{shape}".</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>O Connect não tem a forma "{shape}".</translation>
    </message>
    <message>
        <source>This shape needs a board of at least {columns} × {rows}.</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Esta forma exige um tabuleiro de pelo menos {columns} × {rows}.</translation>
    </message>
    <message>
        <source>A challenge goes by its date, such as 2027-01-31.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>Um desafio é indicado pela data, como 2027-01-31.</translation>
    </message>
    <message>
        <source>The challenge of {day} is for the other puzzle.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>O desafio de {day} é do outro quebra-cabeça.</translation>
    </message>
    <message>
        <source>The saved game is damaged: step {number} breaks the rules.</source>
        <extracomment>games/pairs/recording.py</extracomment>
        <translation>O jogo salvo está danificado: o passo {number} viola as regras.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>O layout tem mais de {limit} peças.</translation>
    </message>
    <message>
        <source>The layout cannot be emptied in pairs: at some point only one tile is free.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Não dá para esvaziar o layout em pares: em certo ponto só há uma peça livre.</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>O layout não tem peças.</translation>
    </message>
    <message>
        <source>The layout is more than {limit} tiles wide or deep.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>O layout tem mais de {limit} peças de largura ou profundidade.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} layers.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>O layout tem mais de {limit} camadas.</translation>
    </message>
    <message>
        <source>Two tiles overlap on layer {layer}.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Duas peças se sobrepõem na camada {layer}.</translation>
    </message>
    <message>
        <source>The layout has an odd number of tiles ({count}).</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>O layout tem um número ímpar de peças ({count}).</translation>
    </message>
    <message>
        <source>The file is empty: it has no tiles.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>O arquivo está vazio: não tem peças.</translation>
    </message>
    <message>
        <source>The file has no boards.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>O arquivo não tem tabuleiros.</translation>
    </message>
    <message>
        <source>No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Nenhuma peça encontrada: este não é um layout do KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg ou mah.</translation>
    </message>
    <message>
        <source>The file has more than {limit} boards.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>O arquivo tem mais de {limit} tabuleiros.</translation>
    </message>
    <message>
        <source>Version "{version}" of this layout format is not supported.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>A versão "{version}" deste formato de layout não é aceita.</translation>
    </message>
    <message>
        <source>"{value}" is not a valid position for a tile.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>"{value}" não é uma posição válida para uma peça.</translation>
    </message>
    <message>
        <source>The file has more than {limit} XML tags.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>O arquivo tem mais de {limit} tags XML.</translation>
    </message>
    <message>
        <source>This is not valid XML (at line {line}).</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Este XML não é válido (na linha {line}).</translation>
    </message>
    <message>
        <source>A {element} ends before it starts.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Um elemento {element} termina antes de começar.</translation>
    </message>
    <message>
        <source>The file does not give the width, height and depth of its grid.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>O arquivo não informa a largura, a altura e a profundidade da grade.</translation>
    </message>
    <message>
        <source>A row of the grid is {length} steps long, not {width}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Uma linha da grade tem {length} passos, e não {width}.</translation>
    </message>
    <message>
        <source>The grid has {count} rows, not {expected}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>A grade tem {count} linhas, e não {expected}.</translation>
    </message>
    <message>
        <source>A Kyodai layout has a title line and then exactly 3,400 digits.</source>
        <extracomment>games/solitaire/formats/kyodai.py</extracomment>
        <translation>Um layout do Kyodai tem uma linha de título e depois exatamente 3.400 dígitos.</translation>
    </message>
    <message>
        <source>This JSON file has no list of boards.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Este arquivo JSON não tem uma lista de tabuleiros.</translation>
    </message>
    <message>
        <source>A run of tiles has the length {count}.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Uma fileira de peças tem comprimento {count}.</translation>
    </message>
    <message>
        <source>The board's "mapping" is not a list of [z, x, y] or [z, x, y, count].</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>O "mapping" do tabuleiro não é uma lista de [z, x, y] nem de [z, x, y, quantidade].</translation>
    </message>
    <message>
        <source>The board's "map" is missing or is not a list of layers, rows and runs.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>O "map" do tabuleiro está ausente ou não é uma lista de camadas, linhas e fileiras.</translation>
    </message>
    <message>
        <source>Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.</source>
        <extracomment>games/solitaire/formats/xmahjongg.py</extracomment>
        <translation>A linha {number} não é uma peça: "{line}" deveria ter três inteiros: linha, coluna e camada.</translation>
    </message>
    <message>
        <source>There is no face style "{style}".</source>
        <extracomment>games/solitaire/setup.py</extracomment>
        <translation>O estilo de face "{style}" não existe.</translation>
    </message>
    <message>
        <source>There is no computer player called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/bots/__init__.py</extracomment>
        <translation>Não há jogador virtual chamado "{name}". Escolha entre: {names}.</translation>
    </message>
    <message>
        <source>A scoring case is a JSON object.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Um caso de pontuação é um objeto JSON.</translation>
    </message>
    <message>
        <source>"from" is either "wall" or "discard".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>"from" deve ser "wall" ou "discard".</translation>
    </message>
    <message>
        <source>A hand has at most four melds.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Uma mão tem no máximo quatro grupos baixados.</translation>
    </message>
    <message>
        <source>Give exactly one winning tile, such as 5p.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Informe exatamente uma peça vencedora, como 5p.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>A mão tem {size} peças, contando cada kong como três. Precisa de 14, com a vencedora por último.</translation>
    </message>
    <message>
        <source>In the scoring case, "{key}" is missing or wrong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>No caso de pontuação, "{key}" está ausente ou incorreto.</translation>
    </message>
    <message>
        <source>A meld is a JSON object with "kind" and "tiles".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Um grupo baixado é um objeto JSON com "kind" e "tiles".</translation>
    </message>
    <message>
        <source>A meld is a chow, a pung, a kong or a concealed kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Um grupo baixado é um chow, um pung, um kong ou um kong fechado.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a chow.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>"{tiles}" não é um chow.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a pung.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>"{tiles}" não é um pung.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>"{tiles}" não é um kong.</translation>
    </message>
    <message>
        <source>A flag is one of: {flags}.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Os marcadores possíveis são: {flags}.</translation>
    </message>
    <message>
        <source>A wind is E, S, W or N.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Um vento é E, S, W ou N.</translation>
    </message>
    <message>
        <source>Winds score under these rules, so this hand needs its seat and round winds.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Os ventos pontuam nestas regras, então a mão precisa dos ventos do assento e da rodada.</translation>
    </message>
    <message>
        <source>A chow is three tiles in a row in one suit.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Um chow são três peças seguidas do mesmo naipe.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>A mão tem {size} peças com a vencedora, contando cada kong como três; precisa de 14.</translation>
    </message>
    <message>
        <source>Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Flores e estações ficam de lado como peças bônus; não fazem parte da mão.</translation>
    </message>
    <message>
        <source>The hand has {copies} of {tile}, and there are only four.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>A mão tem {copies} cópias de {tile}, e só existem quatro.</translation>
    </message>
    <message>
        <source>These rules have no bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Estas regras não têm peças bônus.</translation>
    </message>
    <message>
        <source>Only flowers and seasons are bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Só flores e estações são peças bônus.</translation>
    </message>
    <message>
        <source>There is only one of each bonus tile.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Só existe uma de cada peça bônus.</translation>
    </message>
    <message>
        <source>A hand with bonus tiles needs its seat wind, which tells whose they are.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Uma mão com peças bônus precisa do vento do assento, que diz de quem elas são.</translation>
    </message>
    <message>
        <source>There is no {tile} left in the wall to be an indicator.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Não resta {tile} no muro para servir de indicador.</translation>
    </message>
    <message>
        <source>This hand cannot have a red {tile}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Esta mão não pode ter {tile} vermelho.</translation>
    </message>
    <message>
        <source>Thirteen orphans is not a winning hand under these rules.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Treze órfãos não é mão vencedora nestas regras.</translation>
    </message>
    <message>
        <source>{tile} does not finish this hand, which is waiting for {waits}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>{tile} não completa esta mão, que espera por {waits}.</translation>
    </message>
    <message>
        <source>The hand is not four sets and a pair: at least {missing} of its tiles must change.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>A mão não tem quatro grupos e um par: é preciso trocar pelo menos {missing} de suas peças.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from the wall, not a discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Esta forma de bater exige uma peça vencedora do muro, não um descarte.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from another player, not the wall.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Esta forma de bater exige uma peça vencedora de outro jogador, não do muro.</translation>
    </message>
    <message>
        <source>Going out on a kong's replacement needs a kong in the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Para bater na reposição de um kong, é preciso ter um kong na mão.</translation>
    </message>
    <message>
        <source>A robbed kong has all four of its tile, so the hand cannot hold another.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Um kong roubado usa as quatro cópias da peça, então a mão não pode ter outra.</translation>
    </message>
    <message>
        <source>A win on the deal, the first draw or the first discard cannot have a meld.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Uma vitória na distribuição, na primeira compra ou no primeiro descarte não pode ter grupo baixado.</translation>
    </message>
    <message>
        <source>Only the dealer, who is East, can win with the dealt hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Só a banca, que é o Leste, pode vencer com a mão inicial.</translation>
    </message>
    <message>
        <source>The dealer, who is East, cannot win on the first draw or the first discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>A banca, que é o Leste, não pode vencer na primeira compra nem no primeiro descarte.</translation>
    </message>
    <message>
        <source>A table for {players} needs {needed} computer players, not {given}.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Uma mesa para {players} precisa de {needed} jogadores virtuais, e não {given}.</translation>
    </message>
    <message>
        <source>A wall does not have the tiles and dice that these rules need.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Um muro não tem as peças e os dados que estas regras exigem.</translation>
    </message>
    <message>
        <source>The game is over, so no hand can follow.</source>
        <extracomment>games/table/ledger.py</extracomment>
        <translation>A partida acabou, então não pode haver outra mão.</translation>
    </message>
    <message>
        <source>The tiles</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>As peças</translation>
    </message>
    <message>
        <source>Three suits, four winds and three dragons.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Três naipes, quatro ventos e três dragões.</translation>
    </message>
    <message>
        <source>Welcome to the table. The large tiles at the bottom are your hand, and only you can see them. There are 34 kinds of tile, and four of each kind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Boas-vindas à mesa. As peças grandes embaixo são a sua mão, e só você as vê. Há 34 tipos de peça, e quatro de cada tipo.</translation>
    </message>
    <message>
        <source>Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. Choose the 7 of Circles in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>A maioria das peças pertence a um naipe, numerado de 1 a 9. Estes são os Círculos: conte os discos. Escolha o 7 de Círculos na sua mão.</translation>
    </message>
    <message>
        <source>The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. Choose the 1 of Bamboo.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O segundo naipe é o de Bambus: conte as varetas. Só o 1 é diferente, pois mostra um pássaro. Escolha o 1 de Bambus.</translation>
    </message>
    <message>
        <source>The third suit is Characters, with a Chinese numeral above a red sign. The small figure in the corner gives the number. Choose the 5 of Characters.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O terceiro naipe é o de Caracteres, com um numeral chinês sobre um sinal vermelho. O algarismo no canto indica o número. Escolha o 5 de Caracteres.</translation>
    </message>
    <message>
        <source>These are the four winds: East, South, West and North. Choose the West wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Estes são os quatro ventos: Leste, Sul, Oeste e Norte. Escolha o vento Oeste.</translation>
    </message>
    <message>
        <source>These are the three dragons: White, Green and Red. Choose the dragon in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Estes são os três dragões: Branco, Verde e Vermelho. Escolha o dragão na sua mão.</translation>
    </message>
    <message>
        <source>Winds and dragons together are called honours. Which of these is an honour?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ventos e dragões são chamados de honras. Qual destas peças é uma honra?</translation>
    </message>
    <message>
        <source>The blue frame is the White dragon. Honours have no suit and no number.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>A moldura azul é o dragão Branco. As honras não têm naipe nem número.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Sua primeira vitória</translation>
    </message>
    <message>
        <source>Draw, discard, and finish four sets and a pair.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Compre, descarte e forme quatro grupos e um par.</translation>
    </message>
    <message>
        <source>On each turn you draw a tile and then discard one. You deal, so you have your draw already. Your North wind goes with nothing: choose it, and choose it again to discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>A cada vez, você compra uma peça e descarta outra. Você é a banca, então já comprou. Seu vento Norte não combina com nada: escolha-o, e escolha de novo para descartar.</translation>
    </message>
    <message>
        <source>The others have had their turns, and you drew the 3 of Characters, set apart on the right. With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Os outros jogaram, e você comprou o 3 de Caracteres, separado à direita. Com o seu 2 e o seu 4, ele forma um chow. Agora descarte a peça que não combina com nada.</translation>
    </message>
    <message>
        <source>You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. A hand that lacks only one tile is called ready.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Você tem três grupos e um par, e um 6 ou um 9 de Bambus formaria o quarto grupo. Quando só falta uma peça, diz-se que a mão está pronta.</translation>
    </message>
    <message>
        <source>The tile that you have just drawn is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>A peça que você acabou de comprar não ajuda. Descarte-a.</translation>
    </message>
    <message>
        <source>The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O 6 de Bambus! São quatro grupos e um par. Escolha Mahjong para vencer.</translation>
    </message>
    <message>
        <source>You have won a hand. The first player to finish wins, and if the wall of face-down tiles runs out before that, nobody does.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Você venceu uma mão. Vence quem completar primeiro; se o muro de peças viradas acabar antes, ninguém vence.</translation>
    </message>
    <message>
        <source>The tiles take more than {limit} characters.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>As peças ocupam mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Não foi possível ler as peças "{text}". Escreva dígitos e depois m, p, s, z ou f, como em 123m55z.</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>A partida</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading over options</comment>
        <extracomment>games/table/options.py</extracomment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>The option "{option}" must be from {lowest} to {highest}.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>A opção "{option}" deve ser de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>The option "{option}" is missing or wrong.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>A opção "{option}" está ausente ou incorreta.</translation>
    </message>
    <message>
        <source>The wall has run out, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>O muro acabou, e ninguém pontua.</translation>
    </message>
    <message>
        <source>The hand is called off, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>A mão foi anulada, e ninguém pontua.</translation>
    </message>
    <message>
        <source>These rules need exactly four players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Estas regras exigem exatamente quatro jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>A table seats 2 to 6 players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Uma mesa tem de 2 a 6 jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>a hand's value</comment>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Limite</translation>
    </message>
    <message numerus="yes">
        <source>{n} doubles</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>
            <numerusform>{n} dobra</numerusform>
            <numerusform>{n} dobras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>
            <numerusform>{n} ponto</numerusform>
            <numerusform>{n} pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit hand</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Mão limite</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>There are no rules called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Não há regras chamadas "{name}". Escolha entre: {names}.</translation>
    </message>
    <message>
        <source>These rules have no option "{option}". They have: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Estas regras não têm a opção "{option}". Elas têm: {names}.</translation>
    </message>
    <message>
        <source>The option "{option}" is one of: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>A opção "{option}" aceita: {names}.</translation>
    </message>
    <message>
        <source>Simples are the 2s to 8s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Simples são as peças de 2 a 8.</translation>
    </message>
    <message>
        <source>Majors are 1s, 9s, winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Maiores são 1, 9, ventos e dragões.</translation>
    </message>
    <message>
        <source>The wind on your badge; the dealer is East.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>O vento do seu emblema; a banca é o Leste.</translation>
    </message>
    <message>
        <source>The wind that names the round.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>O vento que dá nome à rodada.</translation>
    </message>
    <message>
        <source>Pungs or kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pungs ou kongs feitos sem peça chamada.</translation>
    </message>
    <message>
        <source>Honours are the winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Honras são os ventos e os dragões.</translation>
    </message>
    <message>
        <source>A win before anybody has claimed a set or declared a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória antes que alguém chame um grupo ou declare um kong.</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>For any complete hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Por qualquer mão completa.</translation>
    </message>
    <message>
        <source>Melded pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung aberto de simples</translation>
    </message>
    <message>
        <source>Concealed pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung fechado de simples</translation>
    </message>
    <message>
        <source>Melded pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung aberto de maiores</translation>
    </message>
    <message>
        <source>Concealed pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung fechado de maiores</translation>
    </message>
    <message>
        <source>Melded kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong aberto de simples</translation>
    </message>
    <message>
        <source>Concealed kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong fechado de simples</translation>
    </message>
    <message>
        <source>Melded kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong aberto de maiores</translation>
    </message>
    <message>
        <source>Concealed kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong fechado de maiores</translation>
    </message>
    <message>
        <source>Pair of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Par de dragões</translation>
    </message>
    <message>
        <source>The pair is of white, green or red dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>O par é de dragões brancos, verdes ou vermelhos.</translation>
    </message>
    <message>
        <source>Pair of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Par do vento do assento</translation>
    </message>
    <message>
        <source>Pair of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Par do vento da rodada</translation>
    </message>
    <message>
        <source>Self-drawn winning tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Peça vencedora comprada</translation>
    </message>
    <message>
        <source>It came from the wall, not from another player.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ela veio do muro, não de outro jogador.</translation>
    </message>
    <message>
        <source>One chance</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Chance única</translation>
    </message>
    <message>
        <source>Only one kind of tile could finish the hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só um tipo de peça podia completar a mão.</translation>
    </message>
    <message>
        <source>Concealed hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mão fechada</translation>
    </message>
    <message>
        <source>Nothing was claimed before the winning tile.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nada foi chamado antes da peça vencedora.</translation>
    </message>
    <message>
        <source>Bonus tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Peça bônus</translation>
    </message>
    <message>
        <source>Each flower or season.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cada flor ou estação.</translation>
    </message>
    <message>
        <source>Triplet of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trinca de dragões</translation>
    </message>
    <message>
        <source>A triplet is a pung or a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Uma trinca é um pung ou um kong.</translation>
    </message>
    <message>
        <source>Triplet of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trinca do vento do assento</translation>
    </message>
    <message>
        <source>Triplet of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trinca do vento da rodada</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Três pequenos dragões</translation>
    </message>
    <message>
        <source>Triplets of two dragons, and a pair of the third.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trincas de dois dragões e um par do terceiro.</translation>
    </message>
    <message>
        <source>Four triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatro trincas</translation>
    </message>
    <message>
        <source>Pungs and kongs only, with no chow.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só pungs e kongs, sem chow.</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Três trincas fechadas</translation>
    </message>
    <message>
        <source>Out on the last tile of the wall</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida na última peça do muro</translation>
    </message>
    <message>
        <source>Won with the last tile that may be drawn.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória com a última peça que pode ser comprada.</translation>
    </message>
    <message>
        <source>Out on the last discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida no último descarte</translation>
    </message>
    <message>
        <source>Won with the discard that follows the last draw.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória com o descarte que segue a última compra.</translation>
    </message>
    <message>
        <source>Out by robbing a kong</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida roubando um kong</translation>
    </message>
    <message>
        <source>Won with the tile that another player was making a kong with.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória com a peça com que outro jogador fazia um kong.</translation>
    </message>
    <message>
        <source>Out on a kong's replacement</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida na reposição do kong</translation>
    </message>
    <message>
        <source>Won with the tile drawn after a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vitória com a peça comprada após um kong.</translation>
    </message>
    <message>
        <source>Straight from 1 to 9</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sequência de 1 a 9</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Os chows 123, 456 e 789 de um naipe.</translation>
    </message>
    <message>
        <source>Exactly 20 points</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Exatamente 20 pontos</translation>
    </message>
    <message>
        <source>No points but those for winning, bonus tiles aside.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só os pontos da vitória, fora as peças bônus.</translation>
    </message>
    <message>
        <source>All simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só simples</translation>
    </message>
    <message>
        <source>No 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sem 1, 9, vento nem dragão.</translation>
    </message>
    <message>
        <source>A major in every group</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Maior em cada grupo</translation>
    </message>
    <message>
        <source>Each set and the pair has a 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cada grupo e o par têm um 1, 9, vento ou dragão.</translation>
    </message>
    <message>
        <source>One suit with honours</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Um naipe com honras</translation>
    </message>
    <message>
        <source>One suit only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Um só naipe</translation>
    </message>
    <message>
        <source>Every tile is of one suit, with no wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Todas as peças são de um naipe, sem vento nem dragão.</translation>
    </message>
    <message>
        <source>Own flower and season</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Flor e estação próprias</translation>
    </message>
    <message>
        <source>The first of each belongs to East, the second to South, and so on.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>A primeira de cada é do Leste, a segunda do Sul, e assim por diante.</translation>
    </message>
    <message>
        <source>All four flowers</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>As quatro flores</translation>
    </message>
    <message>
        <source>Plum, orchid, chrysanthemum and bamboo.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ameixeira, orquídea, crisântemo e bambu.</translation>
    </message>
    <message>
        <source>All four seasons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>As quatro estações</translation>
    </message>
    <message>
        <source>Spring, summer, autumn and winter.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Primavera, verão, outono e inverno.</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatro trincas fechadas</translation>
    </message>
    <message>
        <source>Honours only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só honras</translation>
    </message>
    <message>
        <source>Three dragon triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Três trincas de dragões</translation>
    </message>
    <message>
        <source>Pungs or kongs of all three dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs ou kongs dos três dragões.</translation>
    </message>
    <message>
        <source>Four wind triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatro trincas de ventos</translation>
    </message>
    <message>
        <source>Pungs or kongs of all four winds.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs ou kongs dos quatro ventos.</translation>
    </message>
    <message>
        <source>Only 1s and 9s</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Só 1 e 9</translation>
    </message>
    <message>
        <source>Every set and the pair is of 1s or of 9s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Todos os grupos e o par são de 1 ou de 9.</translation>
    </message>
    <message>
        <source>The dealer's dealt hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mão inicial da banca</translation>
    </message>
    <message>
        <source>Out on the dealer's first discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida no primeiro descarte da banca</translation>
    </message>
    <message>
        <source>Out on the first draw</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Batida na primeira compra</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Treze órfãos</translation>
    </message>
    <message>
        <source>One of each 1, 9, wind and dragon, and a second of any of them.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Um de cada 1, 9, vento e dragão, e mais um de qualquer deles.</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>One hand of a few minutes, for two to six players. The best place to start.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Uma mão de poucos minutos, para dois a seis jogadores. O melhor para começar.</translation>
    </message>
    <message>
        <source>Four rounds</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Quatro rodadas</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>Flowers and seasons as bonus tiles</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Flores e estações como peças bônus</translation>
    </message>
    <message>
        <source>Length:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Duração:</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Um número de mãos</translation>
    </message>
    <message numerus="yes">
        <source>{n} wind rounds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>
            <numerusform>{n} rodada de vento</numerusform>
            <numerusform>{n} rodadas de vento</numerusform>
        </translation>
    </message>
    <message>
        <source>Hands:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Mãos:</translation>
    </message>
    <message>
        <source>First dealer:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Primeira banca:</translation>
    </message>
    <message>
        <source>Whoever throws the highest die</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quem tirar o dado mais alto</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Por sorteio</translation>
    </message>
    <message>
        <source>The dealer stays:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>A banca continua:</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After winning</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Após vencer</translation>
    </message>
    <message>
        <source>After winning, or a drawn hand</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Após vencer ou empatar</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Seat and round winds score</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ventos do assento e da rodada pontuam</translation>
    </message>
    <message>
        <source>Tiles never drawn:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Peças nunca compradas:</translation>
    </message>
    <message>
        <source>Breaking the wall:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Abertura do muro:</translation>
    </message>
    <message>
        <source>Not shown</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Não mostrar</translation>
    </message>
    <message>
        <source>One throw of the dice</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Um lance de dados</translation>
    </message>
    <message>
        <source>Two throws, with loose tiles</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Dois lances, com peças soltas</translation>
    </message>
    <message>
        <source>Four alike must be laid down</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quatro iguais devem ser baixadas</translation>
    </message>
    <message>
        <source>A concealed kong shows:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>O kong fechado mostra:</translation>
    </message>
    <message>
        <source>One tile</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Uma peça</translation>
    </message>
    <message>
        <source>The middle two</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>As duas do meio</translation>
    </message>
    <message>
        <source>A concealed kong can be robbed</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Kong fechado pode ser roubado</translation>
    </message>
    <message>
        <source>Discards lie in one shared row</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Descartes em uma fileira comum</translation>
    </message>
    <message>
        <source>The next player may pick up any discard</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>O próximo pode pegar qualquer descarte</translation>
    </message>
    <message>
        <source>A kong scores as a pung</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Kong pontua como pung</translation>
    </message>
    <message>
        <source>Three concealed triplets:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Três trincas fechadas:</translation>
    </message>
    <message>
        <source>Limit:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Limite:</translation>
    </message>
    <message>
        <source>Who pays:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quem paga:</translation>
    </message>
    <message>
        <source>Nobody: the winner adds the total</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ninguém: o vencedor soma o total</translation>
    </message>
    <message>
        <source>All the others</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Todos os outros</translation>
    </message>
    <message>
        <source>The discarder, for all</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quem descartou, por todos</translation>
    </message>
    <message>
        <source>The dealer pays and receives double</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>A banca paga e recebe em dobro</translation>
    </message>
    <message>
        <source>Wind rounds need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Rodadas de vento exigem exatamente quatro jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>Wind scoring needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Pontuar ventos exige exatamente quatro jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>Bonus tiles need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Peças bônus exigem exatamente quatro jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>Breaking the wall needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>A abertura do muro exige exatamente quatro jogadores, e não {players}.</translation>
    </message>
    <message>
        <source>A hand has at most one flag.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Uma mão tem no máximo um marcador.</translation>
    </message>
    <message>
        <source>{points} points times {factor}, held to the limit</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} pontos vezes {factor}, até o limite</translation>
    </message>
    <message>
        <source>{points} points times {factor}</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} pontos vezes {factor}</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the points, then double the sum once for each double, up to the limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but 40 with a meld, since exactly 20 points is a double.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Só o vencedor pontua. Some os pontos e dobre a soma uma vez por dobra, até o limite de {limit}. Chows não dão pontos, então quatro chows batidos com um descarte valem 30 com a mão fechada, mas 40 com um grupo baixado, pois exatamente 20 pontos dão uma dobra.</translation>
    </message>
    <message>
        <source>The winner adds the total to their score, and nobody pays.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>O vencedor soma o total ao seu placar, e ninguém paga.</translation>
    </message>
    <message>
        <source>Each of the others pays the total to the winner.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada um dos outros paga o total ao vencedor.</translation>
    </message>
    <message>
        <source>Whoever discarded the winning tile pays for everybody. If it was drawn, all pay.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quem descartou a peça vencedora paga por todos. Se ela foi comprada, todos pagam.</translation>
    </message>
    <message>
        <source>A payment to or from the dealer is doubled.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>O que a banca paga ou recebe é dobrado.</translation>
    </message>
    <message>
        <source>A kong scores as a pung.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Um kong pontua como um pung.</translation>
    </message>
    <message>
        <source>Each loser owes {total}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada perdedor deve {total}: {gain} ao todo.</translation>
    </message>
    <message>
        <source>The dealer is paid double, so each loser owes {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>A banca recebe em dobro, então cada perdedor deve {double}: {gain} ao todo.</translation>
    </message>
    <message>
        <source>Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada perdedor deve {total}, mas a banca deve o dobro, {double}: {gain} ao todo.</translation>
    </message>
    <message>
        <source>Whoever gave the winning tile pays it all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quem deu a peça vencedora paga tudo.</translation>
    </message>
    <message>
        <source>The saved game is damaged: hand {number} breaks the rules.</source>
        <extracomment>games/table/saving.py</extracomment>
        <translation>O jogo salvo está danificado: a mão {number} viola as regras.</translation>
    </message>
    <message>
        <source>On the last tile of the wall</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Na última peça do muro</translation>
    </message>
    <message>
        <source>On a kong's replacement</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Na reposição de um kong</translation>
    </message>
    <message>
        <source>With the dealer's dealt hand</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Com a mão inicial da banca</translation>
    </message>
    <message>
        <source>On the first draw</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Na primeira compra</translation>
    </message>
    <message>
        <source>On the last discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>No último descarte</translation>
    </message>
    <message>
        <source>By robbing a kong</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Roubando um kong</translation>
    </message>
    <message>
        <source>On the dealer's first discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>No primeiro descarte da banca</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>O arquivo tem mais de {limit} MB.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>Não foi possível ler {path}: {cause}.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{name}: {cause}</translation>
    </message>
    <message>
        <source>This file only describes a layout. Open the .layout file that goes with it.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Este arquivo só descreve um layout. Abra o arquivo .layout que o acompanha.</translation>
    </message>
    <message>
        <source>The pack has no layouts.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>O pacote não tem layouts.</translation>
    </message>
    <message>
        <source>A pack inside a pack is not opened. Unpack the outer one and import the folder.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Um pacote dentro de outro não é aberto. Extraia o de fora e importe a pasta.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Não foi possível gravar {path}: {cause}.</translation>
    </message>
    <message>
        <source>There is no layout "{name}".</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>O layout "{name}" não existe.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>The layout "{name}" is damaged. Remove it, or import it again.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>O layout "{name}" está danificado. Remova-o ou importe-o de novo.</translation>
    </message>
    <message>
        <source>A layout needs a name.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>O layout precisa de um nome.</translation>
    </message>
    <message>
        <source>The pack is damaged or incomplete. Download it again.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>O pacote está danificado ou incompleto. Baixe-o de novo.</translation>
    </message>
    <message>
        <source>The pack has more than {limit} files.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>O pacote tem mais de {limit} arquivos.</translation>
    </message>
    <message>
        <source>The pack holds more than {limit} MB. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>O pacote contém mais de {limit} MB. Extraia-o e importe a pasta.</translation>
    </message>
    <message>
        <source>The pack has a password. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>O pacote tem senha. Extraia-o e importe a pasta.</translation>
    </message>
    <message>
        <source>The pack is compressed in an unusual way. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>O pacote usa uma compactação incomum. Extraia-o e importe a pasta.</translation>
    </message>
    <message>
        <source>Your layouts were saved by a newer version of Mahjong Connect and are left alone.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Seus layouts foram salvos por uma versão mais nova do Mahjong Connect e não serão alterados.</translation>
    </message>
    <message>
        <source>Your layouts could not be saved: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Não foi possível salvar seus layouts: {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts were damaged. The file was set aside as {path}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Seus layouts importados estavam danificados. O arquivo foi guardado como {path}.</translation>
    </message>
    <message>
        <source>Your imported layouts could not be read: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Não foi possível ler seus layouts importados: {cause}.</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or BMP picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} não é uma imagem JPEG, PNG ou BMP.</translation>
    </message>
    <message>
        <source>{name} is {width} × {height} pixels, and a picture may have {limit} million at most.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} tem {width} × {height} pixels, e o máximo de uma imagem é {limit} milhões.</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be read as a picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>O arquivo {name} está danificado e não pode ser lido como imagem.</translation>
    </message>
    <message>
        <source>First Line</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Primeira Linha</translation>
    </message>
    <message>
        <source>Clear a Connect board.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro de Connect.</translation>
    </message>
    <message>
        <source>Sharp Eyes</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Olhos de Lince</translation>
    </message>
    <message>
        <source>Clear 25 Connect boards unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe 25 tabuleiros de Connect sem ajuda.</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Dedos Ligeiros</translation>
    </message>
    <message>
        <source>Clear a full Small board unaided in under 90 seconds.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro Pequeno cheio, sem ajuda, em menos de 90 segundos.</translation>
    </message>
    <message>
        <source>Long Stride</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Passos Largos</translation>
    </message>
    <message>
        <source>Clear a full Large board unaided in under six minutes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro Grande cheio, sem ajuda, em menos de seis minutos.</translation>
    </message>
    <message>
        <source>Against the Odds</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Contra Tudo</translation>
    </message>
    <message>
        <source>Clear a Hard Connect board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro Difícil de Connect sem ajuda.</translation>
    </message>
    <message>
        <source>Giant Slayer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Caçador de Gigantes</translation>
    </message>
    <message>
        <source>Clear a Giant board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro Gigante sem ajuda.</translation>
    </message>
    <message>
        <source>Every Current</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Todas as Correntes</translation>
    </message>
    <message>
        <source>Clear a board under each of the twelve flows.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro com cada um dos doze fluxos.</translation>
    </message>
    <message>
        <source>Shape Shifter</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Metamorfose</translation>
    </message>
    <message>
        <source>Clear boards of ten different shapes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe tabuleiros de dez formas diferentes.</translation>
    </message>
    <message>
        <source>Stone Garden</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Jardim de Pedras</translation>
    </message>
    <message>
        <source>Clear a board with eight or more stones unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro com oito pedras ou mais sem ajuda.</translation>
    </message>
    <message>
        <source>Make Way</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Abram Alas</translation>
    </message>
    <message>
        <source>Clear a board with pushing unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe um tabuleiro com empurrões sem ajuda.</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Connect</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Connect</translation>
    </message>
    <message>
        <source>Connect and Solitaire</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Connect e Paciência</translation>
    </message>
    <message>
        <source>&amp;Warn me the moment the board can no longer be cleared</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Avisar assim que não der mais para limpar o tabuleiro</translation>
    </message>
    <message>
        <source>A warning counts as help, so that game sets no best.</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>O aviso conta como ajuda, então esse jogo não marca recorde.</translation>
    </message>
    <message>
        <source>Join the twins</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Ligue as gêmeas</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three straight segments can join them across empty space. Its length does not matter.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Limpe o tabuleiro de duas em duas peças. Duas peças idênticas saem quando uma linha de um, dois ou três trechos retos as liga pelo espaço vazio. O comprimento não importa.</translation>
    </message>
    <message>
        <source>One segment</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Um trecho</translation>
    </message>
    <message>
        <source>Two segments</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Dois trechos</translation>
    </message>
    <message>
        <source>Three segments, round the outside</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Três trechos, por fora</translation>
    </message>
    <message>
        <source>There is always room round the outside, so twins on the same edge always join. A line never runs diagonally. Right-click a tile to light up its twins.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Sempre há espaço por fora, então gêmeas na mesma borda sempre se ligam. A linha nunca corre na diagonal. Clique com o botão direito numa peça para destacar suas gêmeas.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Quando você empacar</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the board winnable. Hints are unlimited, and counted.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Mostra um par que mantém a vitória possível. As dicas são ilimitadas, mas contadas.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Misturar</translation>
    </message>
    <message>
        <source>Three a game. The board can always be cleared afterwards.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Três por jogo. Depois sempre dá para limpar o tabuleiro.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Takes back any number of moves, but does not give a shuffle back.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Volta quantas jogadas quiser, mas não devolve uma mistura.</translation>
    </message>
    <message>
        <source>With no pair and no shuffle left, the game is lost. A best time needs a win without a hint, an undo or the coach.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Sem pares nem misturas, o jogo está perdido. Um recorde de tempo exige vencer sem dica, sem desfazer e sem o treinador.</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, up to three times the points. A clear adds a bonus for time and for unused shuffles. Undo takes the points back and ends the combo.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Um par vale 20, mais 10 por curva. Tire o próximo em até cinco segundos e o combo sobe, até triplicar os pontos. Limpar o tabuleiro dá bônus por tempo e por misturas não usadas. Desfazer retira os pontos e encerra o combo.</translation>
    </message>
    <message>
        <source>Each kind of board keeps a top ten by score and by time, of wins without help. A deal that you have seen before is a replay, and enters no top ten.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Cada tipo de tabuleiro guarda um top 10 por pontos e por tempo, das vitórias sem ajuda. Uma distribuição que você já viu é uma repetição e não entra no top 10.</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Mais jeitos de jogar</translation>
    </message>
    <message>
        <source>New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals are seldom cleared by luck. Press N for the next board of the same kind.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Ficam em Novo, em Mais opções, com tamanhos de até 30 × 16, formas e um nível Difícil, raramente vencido na sorte. Aperte N para o próximo tabuleiro do mesmo tipo.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Fluxo</translation>
    </message>
    <message>
        <source>After each pair the tiles slide as far as they can, the way that the arrows point.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Após cada par, as peças deslizam até onde der, no sentido das setas.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>They never move or leave. No line crosses one, and sliding tiles stop at it.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nunca se movem nem saem. Nenhuma linha as cruza, e as peças que deslizam param nelas.</translation>
    </message>
    <message>
        <source>Pushing</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Empurrões</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight line joins it to its twin. Drag it there, or choose both tiles and then one of the ways.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>As linhas só fazem uma curva, mas uma peça pode empurrar as da frente para um vão, até que uma reta a ligue à sua gêmea. Arraste-a até lá, ou escolha as duas peças e depois um dos caminhos.</translation>
    </message>
    <message>
        <source>Before the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Antes do empurrão</translation>
    </message>
    <message>
        <source>After the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Depois do empurrão</translation>
    </message>
    <message>
        <source>Join twins with a line</source>
        <extracomment>ui/connect/home.py</extracomment>
        <translation>Ligue as gêmeas</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gigante</translation>
    </message>
    <message>
        <source>Still</source>
        <comment>no flow</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Rising</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Para cima</translation>
    </message>
    <message>
        <source>Leftward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Para a esquerda</translation>
    </message>
    <message>
        <source>Rightward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Apart, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Afastar na vertical</translation>
    </message>
    <message>
        <source>Apart, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Afastar na horizontal</translation>
    </message>
    <message>
        <source>Together, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Juntar na vertical</translation>
    </message>
    <message>
        <source>Together, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Juntar na horizontal</translation>
    </message>
    <message>
        <source>Crossing, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruzar na horizontal</translation>
    </message>
    <message>
        <source>Crossing, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruzar na vertical</translation>
    </message>
    <message>
        <source>Outward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Para fora</translation>
    </message>
    <message>
        <source>Inward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Para dentro</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Heart</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Losango</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pirâmide</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Lua</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Portão</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Leque</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Guarda-chuva</translation>
    </message>
    <message>
        <source>Teapot</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>for a lock</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gato</translation>
    </message>
    <message numerus="yes">
        <source>{n} stones</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} pedra</numerusform>
            <numerusform>{n} pedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} hints</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} dica</numerusform>
            <numerusform>{n} dicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} shuffles</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} mistura</numerusform>
            <numerusform>{n} misturas</numerusform>
        </translation>
    </message>
    <message>
        <source>No undo</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sem desfazer</translation>
    </message>
    <message>
        <source>New Connect Game</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Novo jogo de Connect</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>&amp;Mais opções</translation>
    </message>
    <message>
        <source>Plain &amp;board</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Tabuleiro &amp;básico</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>
            <numerusform>{n} peça</numerusform>
            <numerusform>{n} peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>size</comment>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>&amp;Pushing</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Empurrões</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push its row or column.</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>As linhas só fazem uma curva, mas uma peça pode empurrar sua fileira ou coluna.</translation>
    </message>
    <message>
        <source>{level}: winnable, but seldom by luck</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>{level}: tem solução, mas raramente na sorte</translation>
    </message>
    <message>
        <source>The same number always gives the same board.</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>O mesmo número sempre dá o mesmo tabuleiro.</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Outro</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Tamanho:</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Fo&amp;rma:</translation>
    </message>
    <message>
        <source>&amp;Flow:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Fluxo:</translation>
    </message>
    <message>
        <source>St&amp;ones:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Pedras:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Níve&amp;l:</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Número do jogo:</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Jogo {number}</translation>
    </message>
    <message>
        <source>Click two identical tiles that a line of at most two bends can join. The line crosses only empty space, and may go round the outside.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Clique em duas peças idênticas que uma linha de até duas curvas possa ligar. A linha só cruza espaço vazio e pode passar por fora.</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Misturas</translation>
    </message>
    <message>
        <source>Undos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Desfeitas</translation>
    </message>
    <message>
        <source>Redos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Refeitas</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Repetir este jogo</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Tabuleiro limpo!</translation>
    </message>
    <message>
        <source>Go back in as practice</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Voltar como treino</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Não restam pares nem misturas.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Este jogo foi abandonado.</translation>
    </message>
    <message>
        <source>See where it went wrong</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Ver onde deu errado</translation>
    </message>
    <message>
        <source>Game lost</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Jogo perdido</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Novo recorde de tempo!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Seu melhor tempo é {time}.</translation>
    </message>
    <message>
        <source>Combo</source>
        <extracomment>ui/connect/figures.py</extracomment>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Pares {pairs} + bônus de tempo {time} + misturas não usadas {shuffles}</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} up by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empurre a peça da linha {row}, coluna {column}, {distance} para cima.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} down by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empurre a peça da linha {row}, coluna {column}, {distance} para baixo.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} left by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empurre a peça da linha {row}, coluna {column}, {distance} para a esquerda.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} right by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empurre a peça da linha {row}, coluna {column}, {distance} para a direita.</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, free on a side</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, linha {row}, coluna {column}, com um lado livre</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, enclosed</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, linha {row}, coluna {column}, peça cercada</translation>
    </message>
    <message>
        <source>Stone, row {row}, column {column}</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Pedra, linha {row}, coluna {column}</translation>
    </message>
    <message>
        <source>Join them without pushing.</source>
        <extracomment>ui/connect/pushing.py</extracomment>
        <translation>Ligue-as sem empurrar.</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Medalhas em {done} de {count} dias. Um mês completo vale um troféu, e dá para recuperar qualquer dia.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>O resultado foi copiado.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Modos de jogo</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>{n} trophies</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} troféu</numerusform>
            <numerusform>{n} troféus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} dia</numerusform>
            <numerusform>{n} dias</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>em sequência</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Alguns dados salvos estavam danificados. Foram guardados como {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Mahjong Connect and is left as it is. You can play, but nothing is saved to it.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} vem de uma versão mais nova do Mahjong Connect e não será alterado. Você pode jogar, mas nada será salvo nele.</translation>
    </message>
    <message>
        <source>A game in progress needs a newer version of Mahjong Connect, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Um jogo em andamento exige uma versão mais nova do Mahjong Connect e não será alterado.</translation>
    </message>
    <message>
        <source>{path} cannot be read just now, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} não pode ser lido agora e não será alterado.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full or read-only. You can play on, and saving starts again as soon as it can.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Não dá para salvar em {folder}: o disco pode estar cheio ou ser somente leitura. Continue jogando; o salvamento volta assim que possível.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>% de
vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Melhor
série</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Término</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Próximo ta&amp;buleiro</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Voltar ao meu jogo</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Meu jogo</translation>
    </message>
    <message>
        <source>&amp;My Other Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Meu outro jogo</translation>
    </message>
    <message>
        <source>Other game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Outro jogo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Sa&amp;lvar como…</translation>
    </message>
    <message>
        <source>Cop&amp;y Deal Code</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>C&amp;opiar código do jogo</translation>
    </message>
    <message>
        <source>Play &amp;from a Deal Code…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>In&amp;formar código do jogo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>D&amp;ica</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jogar a dica</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Misturar</translation>
    </message>
    <message>
        <source>&amp;Check: Can I Still Win?</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Verificar: ainda dá para vencer?</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Voltar à última &amp;posição com solução</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Revi&amp;são…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Estatísticas…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Mahjong Connect</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Sobre o Mahjong Connect</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jo&amp;gada</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: {n} days</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>Série: {n} dia</numerusform>
            <numerusform>Série: {n} dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days unaided</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} sem ajuda</numerusform>
            <numerusform>{n} sem ajuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Não concluído</translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>a clear</comment>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Sem ajuda</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>{n} tries</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} tentativa</numerusform>
            <numerusform>{n} tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/kit/file_dialogs.py</extracomment>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Jogo do dia</translation>
    </message>
    <message>
        <source>Gold medal: unaided</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Medalha de ouro: sem ajuda</translation>
    </message>
    <message>
        <source>Silver medal: with help</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Medalha de prata: com ajuda</translation>
    </message>
    <message>
        <source>No trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Sem troféu</translation>
    </message>
    <message>
        <source>Gold trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Troféu de ouro</translation>
    </message>
    <message>
        <source>Silver trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Troféu de prata</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Melhor série</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Retoma&amp;r</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Ele contará como jogado e não vencido.</translation>
    </message>
    <message>
        <source>Your own game is still waiting behind this one. It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Seu próprio jogo ainda espera atrás deste. Ele contará como jogado e não vencido.</translation>
    </message>
    <message>
        <source>Abandon the game in progress?</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Abandonar o jogo em andamento?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>&amp;Abandonar</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>ui/kit/ranking.py</extracomment>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Começo</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Fim</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>1</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>6</translation>
    </message>
    <message>
        <source>7</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>7</translation>
    </message>
    <message>
        <source>8</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>8</translation>
    </message>
    <message>
        <source>9</source>
        <comment>rank</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>9</translation>
    </message>
    <message>
        <source>{rank} of Animals</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Animais</translation>
    </message>
    <message>
        <source>{rank} of Fruit</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Frutas</translation>
    </message>
    <message>
        <source>{rank} of Things</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Objetos</translation>
    </message>
    <message>
        <source>{rank} of Characters</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Caracteres</translation>
    </message>
    <message>
        <source>{rank} of Circles</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Círculos</translation>
    </message>
    <message>
        <source>{rank} of Bamboo</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Bambus</translation>
    </message>
    <message>
        <source>East wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vento Leste</translation>
    </message>
    <message>
        <source>South wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vento Sul</translation>
    </message>
    <message>
        <source>West wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vento Oeste</translation>
    </message>
    <message>
        <source>North wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vento Norte</translation>
    </message>
    <message>
        <source>White dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragão Branco</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragão Verde</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragão Vermelho</translation>
    </message>
    <message>
        <source>Plum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de ameixeira</translation>
    </message>
    <message>
        <source>Orchid flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de orquídea</translation>
    </message>
    <message>
        <source>Chrysanthemum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de crisântemo</translation>
    </message>
    <message>
        <source>Bamboo flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de bambu</translation>
    </message>
    <message>
        <source>Spring season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Primavera</translation>
    </message>
    <message>
        <source>Summer season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Verão</translation>
    </message>
    <message>
        <source>Autumn season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Outono</translation>
    </message>
    <message>
        <source>Winter season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Inverno</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Leaf</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Folha</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Montanha</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Muitíssimas soluções</translation>
    </message>
    <message>
        <source>Many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Muitas soluções</translation>
    </message>
    <message>
        <source>Some ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Algumas soluções</translation>
    </message>
    <message>
        <source>Few ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Poucas soluções</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt's notation</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Golden tile</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Peça dourada</translation>
    </message>
    <message>
        <source>One suit</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Um naipe</translation>
    </message>
    <message>
        <source>Level ground</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Terreno plano</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caça ao tesouro</translation>
    </message>
    <message>
        <source>Dragon hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caça aos dragões</translation>
    </message>
    <message>
        <source>Landslide</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Challenge: {kind}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Desafio: {kind}</translation>
    </message>
    <message>
        <source>Dig out the golden tile and take it</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Desenterre a peça dourada e tire-a</translation>
    </message>
    <message>
        <source>Take every tile above the bottom layer</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tire todas as peças acima da camada de baixo</translation>
    </message>
    <message>
        <source>Take all twelve dragons in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tire os doze dragões em {time}</translation>
    </message>
    <message>
        <source>Clear the falling board in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Limpe o tabuleiro em queda em {time}</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>In the way</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>No caminho</translation>
    </message>
    <message>
        <source>Pairs to spend</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Pares a gastar</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tempo restante</translation>
    </message>
    <message>
        <source>The tiles still allow the goal, if you are quick enough.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>As peças ainda permitem a meta, se você se apressar.</translation>
    </message>
    <message>
        <source>Yes: the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Sim: ainda dá para atingir a meta.</translation>
    </message>
    <message>
        <source>The coach does not know whether the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>O treinador não sabe se ainda dá para atingir a meta.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it leads to the goal.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Este par é válido, mas o treinador não sabe se ele leva à meta.</translation>
    </message>
    <message>
        <source>The goal can be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Daqui dá para atingir a meta.</translation>
    </message>
    <message>
        <source>The tiles allow the goal from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Daqui as peças permitem a meta. O treinador não conseguiu avaliar algumas posições seguintes.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Meta atingida!</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Daqui não dá para atingir a meta.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>O tempo acabou.</translation>
    </message>
    <message numerus="yes">
        <source>You have spent your {n} pairs.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Você gastou seu {n} par.</numerusform>
            <numerusform>Você gastou seus {n} pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>No pair can be taken as the board lies.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Como o tabuleiro está, não dá para tirar nenhum par.</translation>
    </message>
    <message>
        <source>Golden tiles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Peças douradas</translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Peças altas</translation>
    </message>
    <message>
        <source>Dragons</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Dragões</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Bambus</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Best
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Melhor
tempo</translation>
    </message>
    <message>
        <source>Average
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Tempo
médio</translation>
    </message>
    <message>
        <source>A gold medal, for a clear with no help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalha de ouro, por vencer sem ajuda.</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Sua medalha de ouro continua valendo.</translation>
    </message>
    <message>
        <source>A silver medal, because you had help on this deal before.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalha de prata, porque você já teve ajuda neste jogo.</translation>
    </message>
    <message>
        <source>A silver medal, for a clear with help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalha de prata, por vencer com ajuda.</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is {n} days.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>
            <numerusform>Sua série diária é de {n} dia.</numerusform>
            <numerusform>Sua série diária é de {n} dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>{trophy} for {month}!</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>{trophy} de {month}!</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <extracomment>ui/puzzle/figures.py</extracomment>
        <translation>{caption}: {value}</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>O treinador</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says whether you can still win, and one button takes you back to the last position where you could. Review shows the move that lost a game, and what would have won.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Toda distribuição tem solução, mas um par errado pode estragá-la bem antes de as jogadas acabarem. Verificar diz se ainda dá para vencer, e um botão leva de volta à última posição em que dava. A Revisão mostra a jogada que perdeu o jogo e a que teria vencido.</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>No tabuleiro</translation>
    </message>
    <message>
        <source>Arrow keys, Tab</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Setas, Tab</translation>
    </message>
    <message>
        <source>Move among the tiles</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Mover-se entre as peças</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Enter, Espaço</translation>
    </message>
    <message>
        <source>Choose the tile</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Escolher a peça</translation>
    </message>
    <message>
        <source>T, right-click</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>T, clique direito</translation>
    </message>
    <message>
        <source>Light up the tile's twins</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Destacar as gêmeas da peça</translation>
    </message>
    <message>
        <source>Clear the selection, or close a notice</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Limpar a seleção ou fechar um aviso</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>
            <numerusform>Resta {n} peça</numerusform>
            <numerusform>Restam {n} peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/puzzle/home.py</extracomment>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Unaided wins</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Vitórias sem ajuda</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Shuffle ({left})</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Misturar ({left})</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Voltar à última posição com solução</translation>
    </message>
    <message>
        <source>Goal out of reach</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Meta inalcançável</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a deal seen before</comment>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Repetição</translation>
    </message>
    <message>
        <source>Taking pairs at random clears this deal {share} of the time.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Tirar pares ao acaso vence este jogo em {share} das vezes.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>ui/connect/mode.py</extracomment>
        <translation>Voltar ao meu jogo</translation>
    </message>
    <message>
        <source>You are already playing this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Você já está neste jogo.</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Copiado: {code}</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Distribuindo…</translation>
    </message>
    <message>
        <source>Choosing a deal that can be cleared.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Escolhendo uma distribuição com solução.</translation>
    </message>
    <message>
        <source>No pairs left to take</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Não há mais pares para tirar</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Seguir jogando</translation>
    </message>
    <message>
        <source>The goal can no longer be reached</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Não dá mais para atingir a meta</translation>
    </message>
    <message>
        <source>This board can no longer be cleared as it lies</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Como está, este tabuleiro não tem mais solução</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>The goal was missed</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>A meta não foi atingida</translation>
    </message>
    <message numerus="yes">
        <source>After this pair, with {n} tiles left, the board could not be cleared without a shuffle.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Depois deste par, com {n} peça restante, o tabuleiro ficou sem solução sem misturar.</numerusform>
            <numerusform>Depois deste par, com {n} peças restantes, o tabuleiro ficou sem solução sem misturar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review: {game}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Revisão: {game}</translation>
    </message>
    <message>
        <source>&amp;Losing Move</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Jogada &amp;fatal</translation>
    </message>
    <message>
        <source>&amp;Try Again from Here</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Tentar de novo daqui</translation>
    </message>
    <message>
        <source>As practice, which changes no statistic</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Como treino, sem alterar as estatísticas</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Back to My &amp;Moves</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Voltar às &amp;minhas jogadas</translation>
    </message>
    <message>
        <source>&amp;Watch the Winning Line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Ver a solução</translation>
    </message>
    <message>
        <source>A winning line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Uma solução</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>O treinador está pensando…</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the board winnable.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Você tirou o par marcado com X ({taken}). O par em tracejado dourado ({better}) manteria a vitória possível.</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the goal in reach.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Você tirou o par marcado com X ({taken}). O par em tracejado dourado ({better}) manteria a meta ao alcance.</translation>
    </message>
    <message>
        <source>The two that you took were needed later, for their twins in double frames.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>As duas que você tirou fariam falta depois, para as gêmeas com moldura dupla.</translation>
    </message>
    <message>
        <source>Move {number} is where the board was lost</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>O tabuleiro foi perdido na jogada {number}</translation>
    </message>
    <message>
        <source>Move {number} put the goal out of reach</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>A jogada {number} tirou a meta de alcance</translation>
    </message>
    <message>
        <source>The board was lost between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>O tabuleiro foi perdido entre as jogadas {first} e {last}</translation>
    </message>
    <message>
        <source>The goal went out of reach between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>A meta saiu de alcance entre as jogadas {first} e {last}</translation>
    </message>
    <message>
        <source>After move {number} of {count}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Após a jogada {number} de {count}</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>A distribuição</translation>
    </message>
    <message>
        <source>Cleared, and winnable at every step.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Limpo, e com solução a cada passo.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Limpo.</translation>
    </message>
    <message>
        <source>The coach does not know whether the board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>O treinador não sabe se dá para limpar o tabuleiro daqui.</translation>
    </message>
    <message>
        <source>The board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Daqui dá para limpar o tabuleiro.</translation>
    </message>
    <message>
        <source>The board cannot be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Daqui não dá para limpar o tabuleiro.</translation>
    </message>
    <message>
        <source>Next you took {face}.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Em seguida você tirou: {face}.</translation>
    </message>
    <message>
        <source>Next you shuffled.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Em seguida você misturou.</translation>
    </message>
    <message>
        <source>Hint: {first}; and {second}.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Dica: {first}; e {second}.</translation>
    </message>
    <message>
        <source>{face} selected.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Peça selecionada: {face}.</translation>
    </message>
    <message>
        <source>Selection cleared.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Seleção desfeita.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles on the board.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} peça no tabuleiro.</numerusform>
            <numerusform>{n} peças no tabuleiro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{face} taken. {n} tiles left.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>Par tirado: {face}. Resta {n} peça.</numerusform>
            <numerusform>Par tirado: {face}. Restam {n} peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} points.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} ponto.</numerusform>
            <numerusform>{n} pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Selections</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Seleções</translation>
    </message>
    <message>
        <source>This deal was a replay, so it enters no top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Este jogo foi uma repetição, então não entra no top 10.</translation>
    </message>
    <message>
        <source>Number {place} in your top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>{place}º lugar no seu top 10.</translation>
    </message>
    <message>
        <source>Yes: this board can still be cleared.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Sim: ainda dá para limpar este tabuleiro.</translation>
    </message>
    <message>
        <source>The coach does not know. This board is too tangled to decide.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>O treinador não sabe. Este tabuleiro é complicado demais para avaliar.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it keeps the board winnable.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Este par é válido, mas o treinador não sabe se ele mantém a vitória possível.</translation>
    </message>
    <message>
        <source>This is practice: it changes no statistic.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Isto é um treino: não altera as estatísticas.</translation>
    </message>
    <message>
        <source>There is more than one way. Choose with the round buttons.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Há mais de um caminho. Escolha com os botões redondos.</translation>
    </message>
    <message>
        <source>The board can be cleared from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Daqui dá para limpar o tabuleiro. O treinador não conseguiu avaliar algumas posições seguintes.</translation>
    </message>
    <message numerus="yes">
        <source>The board can be cleared. {n} shuffles left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>O tabuleiro tem solução. Resta {n} mistura.</numerusform>
            <numerusform>O tabuleiro tem solução. Restam {n} misturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those faces are different.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Essas faces são diferentes.</translation>
    </message>
    <message>
        <source>Too many bends: a line may turn twice at most.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Curvas demais: a linha só pode virar duas vezes.</translation>
    </message>
    <message numerus="yes">
        <source>No way through: {n} tiles are in the way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Sem passagem: há {n} peça no caminho.</numerusform>
            <numerusform>Sem passagem: há {n} peças no caminho.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stone is in the way, and no line can cross it.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Há uma pedra no caminho, e nenhuma linha pode cruzá-la.</translation>
    </message>
    <message>
        <source>With pushing a line may turn only once, and no push brings these two into line.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Com empurrões a linha só vira uma vez, e nenhum empurrão alinha estas duas.</translation>
    </message>
    <message>
        <source>These two need a push: drag one into line with the other.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Estas duas precisam de um empurrão: arraste uma até alinhar com a outra.</translation>
    </message>
    <message>
        <source>There is nothing to push that way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não há nada para empurrar nessa direção.</translation>
    </message>
    <message>
        <source>The gap is too short to push these tiles that far.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>O vão é curto demais para empurrar tanto estas peças.</translation>
    </message>
    <message>
        <source>A push must bring the tile into line with a twin.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>O empurrão deve alinhar a peça com uma gêmea.</translation>
    </message>
    <message numerus="yes">
        <source>Covered: {n} tiles above must go first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Coberta: {n} peça de cima precisa sair antes.</numerusform>
            <numerusform>Coberta: {n} peças de cima precisam sair antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked on both sides: clear its left or its right first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Presa dos dois lados: libere antes a esquerda ou a direita.</translation>
    </message>
    <message>
        <source>No hints are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não restam dicas.</translation>
    </message>
    <message>
        <source>No need to shuffle: the last pair can be taken.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não precisa misturar: dá para tirar o último par.</translation>
    </message>
    <message>
        <source>No shuffles are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não restam misturas.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não dá para fazer isso agora.</translation>
    </message>
    <message>
        <source>This was practice, so no statistic has changed.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Foi um treino, então as estatísticas não mudaram.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a hint.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não vale como recorde, porque você usou uma dica.</translation>
    </message>
    <message>
        <source>It does not count for your best, because the coach helped.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não vale como recorde, porque o treinador ajudou.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used Undo.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não vale como recorde, porque você usou Desfazer.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a shuffle.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Não vale como recorde, porque você usou uma mistura.</translation>
    </message>
    <message>
        <source>About Mahjong Connect</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Sobre o Mahjong Connect</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Three games, and a coach that knows whether you can still win.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Três jogos e um treinador que sabe se ainda dá para vencer.</translation>
    </message>
    <message>
        <source>It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Usa Qt {version} e PySide6 sob a GNU LGPL versão 3, e Python. Os caracteres das peças vêm da fonte LXGW WenKai, sob a SIL Open Font License.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licença</translation>
    </message>
    <message>
        <source>Licence text</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Texto da licença</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <extracomment>ui/shell/actions.py</extracomment>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <extracomment>ui/shell/app.py</extracomment>
        <translation>Não há tela onde abrir a janela: DISPLAY e WAYLAND_DISPLAY não estão definidas.</translation>
    </message>
    <message>
        <source>Play from a Deal Code</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Informar código do jogo</translation>
    </message>
    <message>
        <source>Deal &amp;code:</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>&amp;Código do jogo:</translation>
    </message>
    <message>
        <source>Your game in progress is kept for later.</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Seu jogo em andamento fica guardado para depois.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your game is saved. The details are in {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Algo deu errado ({error}). Seu jogo está salvo. Os detalhes estão em {path}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), and the details could not be written to {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Algo deu errado ({error}), e não foi possível gravar os detalhes em {path}.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>{n} finished games could not be stored.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>
            <numerusform>Não foi possível guardar {n} jogo terminado.</numerusform>
            <numerusform>Não foi possível guardar {n} jogos terminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save each as a file on another disk, or it will be lost.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Salve cada um como arquivo em outro disco, ou ele será perdido.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>&amp;Sair mesmo assim</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Salvo como {name}</translation>
    </message>
    <message>
        <source>Save As</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>a set of tiles</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Peças:</translation>
    </message>
    <message>
        <source>Pictures: animals for Characters, fruit for Circles, objects for Bamboo</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Figuras: animais para Caracteres, frutas para Círculos, objetos para Bambus</translation>
    </message>
    <message>
        <source>Fine and calm, for large boards</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Finas e suaves, para tabuleiros grandes</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Mesa:</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Escolher…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Uma imagem JPEG, PNG ou BMP de até {megabytes} MB e {pixels} milhões de pixels</translation>
    </message>
    <message>
        <source>Show an &amp;index in each tile's corner</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mostrar um ín&amp;dice no canto de cada peça</translation>
    </message>
    <message>
        <source>&amp;Dim blocked tiles in Solitaire</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Escurecer peças &amp;bloqueadas na Paciência</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Animation &amp;speed:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Velocidade da animação:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no animations</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Reduzir movimento: sem animações</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Jade</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Meia-noite</translation>
    </message>
    <message>
        <source>Slate</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>colour</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Nogueira</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Picos na Névoa</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bambuzal</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Lago de Carpas</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>a scene</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Lanternas</translation>
    </message>
    <message>
        <source>Red Lacquer</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Laca Vermelha</translation>
    </message>
    <message>
        <source>My Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Minha Imagem</translation>
    </message>
    <message>
        <source>Preferences</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a page of settings</comment>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Sound and Language</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Som e idioma</translation>
    </message>
    <message>
        <source>Show the &amp;Tips Again</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Mostrar as instruções de &amp;novo</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Tocar &amp;sons</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Igual ao do sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>The translations are model-made and may have mistakes.</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>As traduções foram feitas por IA e podem ter erros.</translation>
    </message>
    <message numerus="yes">
        <source>{n} achievements earned</source>
        <extracomment>ui/shell/statistics/awards.py</extracomment>
        <translation>
            <numerusform>{n} conquista obtida</numerusform>
            <numerusform>{n} conquistas obtidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title} in your last {n} games</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>
            <numerusform>{title} no seu último jogo</numerusform>
            <numerusform>{title} nos seus últimos {n} jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Running average</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Média móvel</translation>
    </message>
    <message>
        <source>Finish a game and it will show here.</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Termine um jogo e ele aparecerá aqui.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Visão geral</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Tabelas</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Mostrar tudo</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Zerar…</translation>
    </message>
    <message numerus="yes">
        <source>{n} games in all, {won} won</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>
            <numerusform>{n} jogo ao todo; vitórias: {won}</numerusform>
            <numerusform>{n} jogos ao todo; vitórias: {won}</numerusform>
        </translation>
    </message>
    <message>
        <source>Export CSV</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>CSV files</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Arquivos CSV</translation>
    </message>
    <message>
        <source>Reset the statistics of {game}?</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Zerar as estatísticas de {game}?</translation>
    </message>
    <message>
        <source>Its finished games, bests and streaks will be deleted for good. Achievements stay.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Os jogos terminados, recordes e séries serão excluídos de vez. As conquistas ficam.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Zerar</translation>
    </message>
    <message>
        <source>The statistics could not be reset, as nothing can be saved.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Não foi possível zerar as estatísticas, pois nada pode ser salvo.</translation>
    </message>
    <message>
        <source>Earned {date}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Obtida em {date}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Ainda não obtida</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>Finished games</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Jogos terminados</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>First Stone</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Pedra Fundamental</translation>
    </message>
    <message>
        <source>Clear a Solitaire layout.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe um layout de Paciência.</translation>
    </message>
    <message>
        <source>Turtle Tamer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Domador de Tartaruga</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe a Tartaruga sem ajuda.</translation>
    </message>
    <message>
        <source>Not a Click Wasted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Nenhum Clique à Toa</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided in 144 selections.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe a Tartaruga sem ajuda em 144 seleções.</translation>
    </message>
    <message>
        <source>Far Sighted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Visão de Longe</translation>
    </message>
    <message>
        <source>Clear a Hard Solitaire deal unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Vença uma Paciência Difícil sem ajuda.</translation>
    </message>
    <message>
        <source>Sightseer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Turista</translation>
    </message>
    <message>
        <source>Clear ten of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe dez dos layouts incluídos.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Volta ao Mundo</translation>
    </message>
    <message>
        <source>Clear sixty of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe sessenta dos layouts incluídos.</translation>
    </message>
    <message>
        <source>Architect</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Arquiteto</translation>
    </message>
    <message>
        <source>Clear a layout that you drew, kept or imported.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Limpe um layout que você desenhou, guardou ou importou.</translation>
    </message>
    <message>
        <source>Layout grid</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Grade do layout</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: tile</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Linha {row}, coluna {column}: peça</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: empty</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Linha {row}, coluna {column}: vazia</translation>
    </message>
    <message>
        <source>Layouts</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>No layout matches.</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Nenhum layout encontrado.</translation>
    </message>
    <message>
        <source>Best {count}</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Recorde {count}</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>Fewest
selections</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Menos
seleções</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Finali&amp;zar jogo</translation>
    </message>
    <message>
        <source>&amp;Keep This Layout…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Guardar este layout…</translation>
    </message>
    <message>
        <source>&amp;Import Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Importar layouts…</translation>
    </message>
    <message>
        <source>Import a Folder of &amp;Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Importar pasta de &amp;layouts…</translation>
    </message>
    <message>
        <source>Layout &amp;Editor…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>E&amp;ditor de layouts…</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Fa&amp;vorito</translation>
    </message>
    <message>
        <source>Symbols &amp; names</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Símbolos e nomes</translation>
    </message>
    <message>
        <source>Fresh seed</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Nova semente</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Semente:</translation>
    </message>
    <message>
        <source>F&amp;aces:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>F&amp;aces:</translation>
    </message>
    <message>
        <source>by {author}</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>por {author}</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>
            <numerusform>{n} camada</numerusform>
            <numerusform>{n} camadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking pairs at random clears {share} of its Normal deals.</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Tirar pares ao acaso vence {share} dos seus jogos no nível Normal.</translation>
    </message>
    <message>
        <source>Layout Editor</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Editor de layouts</translation>
    </message>
    <message>
        <source>Mirror left and &amp;right</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Espelhar na &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Espelhar na &amp;vertical</translation>
    </message>
    <message>
        <source>&amp;Mirror All Tiles</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Espelhar tudo</translation>
    </message>
    <message>
        <source>Cl&amp;ear Layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Limpar camada</translation>
    </message>
    <message>
        <source>Larger &amp;Grid</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Grade maior</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>This layout is not saved.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Este layout não está salvo.</translation>
    </message>
    <message>
        <source>It can be saved only once it can be played.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Ele só pode ser salvo quando der para jogar.</translation>
    </message>
    <message>
        <source>My Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Meu layout</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name} (editado)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Camada:</translation>
    </message>
    <message>
        <source>Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, Space places or removes, and Page Up and Page Down change the layer.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Clique ou arraste para pôr peças, e de novo para tirá-las. No teclado, as setas movem, Espaço põe ou tira, e Page Up e Page Down mudam de camada.</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Camada {number}</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with {n} free tiles.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>Pronto para jogar, com {n} peça livre.</numerusform>
            <numerusform>Pronto para jogar, com {n} peças livres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles, {here} on this layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>{n} peça, {here} nesta camada</numerusform>
            <numerusform>{n} peças, {here} nesta camada</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Salvar e &amp;jogar</translation>
    </message>
    <message>
        <source>This shape is already in the gallery as “{name}”.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Esta forma já está na galeria como “{name}”.</translation>
    </message>
    <message>
        <source>It could not be saved, so it will not be in the gallery. Export keeps a copy.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Não foi possível salvá-lo, então ele não ficará na galeria. Exportar guarda uma cópia.</translation>
    </message>
    <message>
        <source>Play this layout without saving it?</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Jogar este layout sem salvá-lo?</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The Journey and the Arcade cannot be raced.</source>
        <extracomment>engine/connect/race.py</extracomment>
        <translation>Não há corrida na Jornada nem no Arcade.</translation>
    </message>
    <message>
        <source>There is no seat {seat} at this table.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Não há assento {seat} nesta mesa.</translation>
    </message>
    <message>
        <source>Joining took too long.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>A entrada demorou demais.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Chegaram mensagens demais de uma vez.</translation>
    </message>
    <message>
        <source>Join the game first.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Entre no jogo primeiro.</translation>
    </message>
    <message>
        <source>The host has another version of Mahjong Connect.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>O anfitrião tem outra versão do Mahjong Connect.</translation>
    </message>
    <message>
        <source>This link is not for the game that is being hosted here.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Este link não é do jogo hospedado aqui.</translation>
    </message>
    <message>
        <source>You no longer have a seat in this game.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Você não tem mais assento neste jogo.</translation>
    </message>
    <message>
        <source>A link looks like {example}.</source>
        <extracomment>engine/together/link.py</extracomment>
        <translation>Um link é assim: {example}.</translation>
    </message>
    <message>
        <source>A message could not be understood: {cause}</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Não foi possível entender uma mensagem: {cause}</translation>
    </message>
    <message>
        <source>A name has 1 to 24 characters.</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Um nome tem de 1 a 24 caracteres.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <extracomment>engine/together/party.py</extracomment>
        <translation>O anfitrião encerrou o jogo.</translation>
    </message>
    <message>
        <source>The host has taken you off your seat.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>O anfitrião tirou você do assento.</translation>
    </message>
    <message>
        <source>You have taken this seat on another screen.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>Você ocupou este assento em outra tela.</translation>
    </message>
    <message>
        <source>That game has {seats} seats, and {people} people are here.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Esse jogo tem {seats} assentos, e há {people} pessoas aqui.</translation>
    </message>
    <message>
        <source>This game has already started. The host can give you a seat.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Este jogo já começou. O anfitrião pode dar um assento a você.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Todos os assentos estão ocupados.</translation>
    </message>
    <message>
        <source>"{address}" is not a network address.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>"{address}" não é um endereço de rede.</translation>
    </message>
    <message>
        <source>Cannot listen at {address}: {cause}.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>Não foi possível escutar em {address}: {cause}.</translation>
    </message>
    <message>
        <source>Arcade has no pace "{pace}".</source>
        <extracomment>games/connect/arcade.py</extracomment>
        <translation>O Arcade não tem o ritmo "{pace}".</translation>
    </message>
    <message>
        <source>The Journey has levels 1 to {last}.</source>
        <extracomment>games/connect/journey.py</extracomment>
        <translation>A Jornada tem as fases de 1 a {last}.</translation>
    </message>
    <message>
        <source>This board is too small for stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Este tabuleiro é pequeno demais para pedras.</translation>
    </message>
    <message>
        <source>A new deal is likely to be worth more than this hand.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Uma nova distribuição deve valer mais que esta mão.</translation>
    </message>
    <message>
        <source>The hand is ready, and declaring it is worth the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>A mão está pronta, e declarar vale o risco.</translation>
    </message>
    <message>
        <source>The hand is ready, but declaring it would not repay the deposit and the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>A mão está pronta, mas declarar não compensaria o depósito e o risco.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this one does more for “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Outro descarte é mais rápido, mas este ajuda mais em “{aim}”.</translation>
    </message>
    <message>
        <source>Another discard would leave the hand ready, but not worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Outro descarte deixaria a mão pronta, mas sem valor suficiente para vencer.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand should score more.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Outro descarte é mais rápido, mas esta mão deve pontuar mais.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand is likelier to win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Outro descarte é mais rápido, mas esta mão tem mais chance de vencer.</translation>
    </message>
    <message>
        <source>That leaves the hand ready, though it must gain in value before it can win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Isso deixa a mão pronta, mas ela precisa ganhar valor para poder vencer.</translation>
    </message>
    <message>
        <source>It brings the hand nearer to “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Isso aproxima a mão de “{aim}”.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but on balance it does better than passing.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Isso não adianta a mão, mas no geral é melhor que passar.</translation>
    </message>
    <message>
        <source>Taking it would leave no way in sight to a hand that is worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Pegá-la não deixaria caminho à vista para uma mão com valor suficiente para vencer.</translation>
    </message>
    <message>
        <source>Taking it would lead away from “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Pegá-la afastaria a mão de “{aim}”.</translation>
    </message>
    <message>
        <source>Your hand should score more without it.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Sua mão deve pontuar mais sem ela.</translation>
    </message>
    <message>
        <source>No yaku: the hand is complete, but it cannot win without one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sem yaku: a mão está completa, mas não vence sem um.</translation>
    </message>
    <message>
        <source>No yaku: this open hand is ready, but it cannot win as it is.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sem yaku: esta mão aberta está pronta, mas assim não pode vencer.</translation>
    </message>
    <message>
        <source>No yaku: without riichi this hand wins only by drawing its tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sem yaku: sem riichi, esta mão só vence comprando a peça.</translation>
    </message>
    <message>
        <source>Only some of the winning tiles give this hand a yaku.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Só algumas das peças vencedoras dão um yaku a esta mão.</translation>
    </message>
    <message>
        <source>No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Nenhum yaku à vista: mão aberta não declara riichi e precisa de outro yaku para vencer.</translation>
    </message>
    <message>
        <source>Claiming this tile gives up riichi, and the hand has no other yaku in sight.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Chamar esta peça abre mão do riichi, e não há outro yaku à vista.</translation>
    </message>
    <message>
        <source>Safe: whoever is in riichi has discarded this tile, and cannot win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: quem está em riichi já descartou esta peça e não pode vencer com ela.</translation>
    </message>
    <message>
        <source>Safe: this tile was let go after the riichi, so that player can no longer win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: quem está em riichi deixou esta peça passar e não pode mais vencer com ela.</translation>
    </message>
    <message>
        <source>Safer: only one more of this honour is unseen, so it cannot make a pung.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: só falta aparecer mais uma desta honra, então ela não forma pung.</translation>
    </message>
    <message>
        <source>Safe: you can see all four of this honour, so nobody holds one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: você vê as quatro cópias desta honra, então ninguém a tem.</translation>
    </message>
    <message>
        <source>Safer: you can see all four of this honour. Only thirteen orphans can win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: você vê as quatro cópias desta honra. Só treze órfãos vence com ela.</translation>
    </message>
    <message>
        <source>Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: o {rank} deste naipe é seguro, então nenhuma espera de dois lados vence com esta peça.</translation>
    </message>
    <message>
        <source>Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: você vê todos os {rank} deste naipe, então nenhuma espera de dois lados vence com esta peça.</translation>
    </message>
    <message>
        <source>Safer: the tiles that you can see leave no two-sided wait that wins on this one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: pelas peças à vista, nenhuma espera de dois lados vence com esta.</translation>
    </message>
    <message>
        <source>Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mais segura: o {low} e o {high} deste naipe são seguros, então nenhuma espera de dois lados vence com esta peça.</translation>
    </message>
    <message numerus="yes">
        <source>{n} other players have discarded it.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>{n} outro jogador já a descartou.</numerusform>
            <numerusform>{n} outros jogadores já a descartaram.</numerusform>
        </translation>
    </message>
    <message>
        <source>An honour of which you can see all four: it fits no pair, pung or chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Uma honra com as quatro cópias à vista: não serve em par, pung nem chow.</translation>
    </message>
    <message numerus="yes">
        <source>An honour fits no chow, and {n} more are unseen.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>Honra não serve em chow, e falta aparecer {n}.</numerusform>
            <numerusform>Honra não serve em chow, e faltam aparecer {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A 1 or a 9 fits only one chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Um 1 ou um 9 só serve em um chow.</translation>
    </message>
    <message>
        <source>A 2 or an 8 fits two chows.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Um 2 ou um 8 serve em dois chows.</translation>
    </message>
    <message>
        <source>A middle tile fits three chows, and nobody else has a discard of it showing.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Uma peça do meio serve em três chows, e ela não está nos descartes de mais ninguém.</translation>
    </message>
    <message>
        <source>Chinese Official: eight fan</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Oficial Chinês: oito fan</translation>
    </message>
    <message>
        <source>Reach the minimum with three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Chegue ao mínimo com três chows em três naipes.</translation>
    </message>
    <message>
        <source>These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn them all: most wins are built on three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Estas regras têm 81 padrões, e vencer exige 8 fan, fora as flores. Não precisa aprender todos: a maioria das vitórias se baseia em três chows em três naipes.</translation>
    </message>
    <message>
        <source>The same chow in each suit is a mixed triple chow, worth 8 fan.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>O mesmo chow em cada naipe é um chow triplo misto, que vale 8 fan.</translation>
    </message>
    <message>
        <source>1 to 9 across the three suits is a mixed straight, also worth 8.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>De 1 a 9 nos três naipes é uma sequência mista, que também vale 8.</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth 6, so it needs 2 more from small patterns.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Um chow em cada naipe, cada qual um número acima do anterior, são chows escalonados mistos. Valem 6, então faltam 2, vindos de padrões pequenos.</translation>
    </message>
    <message>
        <source>You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind to be ready.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Você tem 234 de Caracteres, 345 de Círculos, e 4 e 5 de Bambus. Descarte o vento Leste para deixar a mão pronta.</translation>
    </message>
    <message>
        <source>A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Um 3 ou um 6 de Bambus completaria sua mão. Qual deles forma chows escalonados mistos?</translation>
    </message>
    <message>
        <source>456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could not win on it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>456 fica um acima de 345. Com o 3, um descarte daria só 7 fan, e você não poderia vencer com ele.</translation>
    </message>
    <message>
        <source>Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 would spoil all simples, so discard it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Os padrões pequenos se somam: só chows, só simples e mão fechada valem 2 fan cada. Um 9 estragaria o só simples, então descarte-o.</translation>
    </message>
    <message>
        <source>Discard the Red dragon, and wait for the 6.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Descarte o dragão Vermelho e espere o 6.</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo. Choose Mahjong.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Aí está o 6 de Bambus. Escolha Mahjong.</translation>
    </message>
    <message>
        <source>12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, and the discarder pays the fan as well.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>12 fan: 6 pelos chows escalonados e 6 pelos três padrões pequenos. Cada perdedor paga 8, e quem descartou paga também os fan.</translation>
    </message>
    <message>
        <source>Classical: every hand scores</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Clássico: toda mão pontua</translation>
    </message>
    <message>
        <source>Points, doubles, and how to gain from a hand that you lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Pontos, dobras e como lucrar com uma mão perdida.</translation>
    </message>
    <message>
        <source>In the classical game any complete hand wins, but all four hands are scored. Triplets earn points, and chows earn none. Each double then doubles the sum.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>No jogo clássico, qualquer mão completa vence, mas as quatro mãos pontuam. Trincas dão pontos, e chows não. Depois, cada dobra duplica a soma.</translation>
    </message>
    <message>
        <source>A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or dragons. Which of these earns the most?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Uma trinca vale mais se for fechada, e mais se for de 1, 9, ventos ou dragões. Qual destes grupos vale mais?</translation>
    </message>
    <message>
        <source>Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Fechada, ela vale 8 pontos. A de 5 vale 4, e o chow, nada. Um pung chamado vale a metade.</translation>
    </message>
    <message>
        <source>Your hand is far from complete, but its 9s and dragons score even if you lose. Discard the North wind.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Sua mão está longe de completa, mas os 9 e os dragões pontuam mesmo se você perder. Descarte o vento Norte.</translation>
    </message>
    <message>
        <source>A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Um dragão Vermelho! Chame-o: uma trinca de dragões dobra toda a sua pontuação, vencendo ou perdendo.</translation>
    </message>
    <message>
        <source>Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Agora descarte o 1 de Bambus e guarde os dragões Brancos: até um par deles vale 2 pontos.</translation>
    </message>
    <message>
        <source>The South wind is not yours, nor the round's, so it would earn no double. Discard it.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>O vento Sul não é o seu nem o da rodada, então não daria dobra. Descarte-o.</translation>
    </message>
    <message>
        <source>The player on your right has won, and everybody pays the winner. But your 14 points, doubled, make 28, and the other losers owe you the difference to theirs.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>O jogador à sua direita venceu, e todos pagam ao vencedor. Mas seus 14 pontos, dobrados, dão 28, e os outros perdedores devem a você a diferença para os deles.</translation>
    </message>
    <message>
        <source>East, the dealer, pays and receives double. As East with 28, what do you get from a loser who has 8?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>O Leste, a banca, paga e recebe em dobro. Como Leste com 28, quanto você recebe de um perdedor que tem 8?</translation>
    </message>
    <message>
        <source>40 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>40 pontos</translation>
    </message>
    <message>
        <source>20 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>20 pontos</translation>
    </message>
    <message>
        <source>56 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>56 pontos</translation>
    </message>
    <message>
        <source>The difference is 20, and East receives double.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>A diferença é 20, e o Leste recebe em dobro.</translation>
    </message>
    <message>
        <source>Sets and the pair</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Os grupos e o par</translation>
    </message>
    <message>
        <source>What a winning hand is made of.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Do que é feita uma mão vencedora.</translation>
    </message>
    <message>
        <source>To win, you need four sets of three tiles, and one pair. This is a winning hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Para vencer, você precisa de quatro grupos de três peças e um par. Esta é uma mão vencedora.</translation>
    </message>
    <message>
        <source>One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Um tipo de grupo é o chow: três números seguidos, todos do mesmo naipe. Qual é um chow?</translation>
    </message>
    <message>
        <source>A chow has no gap and keeps to one suit. It never runs on from 9 to 1.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Um chow não pula número nem muda de naipe. Ele nunca continua do 9 para o 1.</translation>
    </message>
    <message>
        <source>The other kind is the pung: three tiles that are exactly alike. Which is a pung?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O outro tipo é o pung: três peças exatamente iguais. Qual é um pung?</translation>
    </message>
    <message>
        <source>Winds and dragons have no numbers, so they make pungs and pairs, but never a chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ventos e dragões não têm número, então formam pungs e pares, mas nunca um chow.</translation>
    </message>
    <message>
        <source>Your hand has one chow already. Choose any of its three tiles.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Sua mão já tem um chow. Escolha qualquer uma das três peças dele.</translation>
    </message>
    <message>
        <source>A pair is two tiles alike. Choose a tile of your pair, not of your pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Um par são duas peças iguais. Escolha uma peça do seu par, não do seu pung.</translation>
    </message>
    <message>
        <source>Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Seu 7 e seu 8 de Bambus são um grupo incompleto: falta uma peça. Qual o completaria?</translation>
    </message>
    <message>
        <source>The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O 6 de Bambus forma 6, 7, 8. O 9 de Bambus também serviria.</translation>
    </message>
    <message>
        <source>A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Uma peça que não combina com nada é avulsa, e é a primeira a ser descartada. Escolha uma.</translation>
    </message>
    <message>
        <source>Pung, chow, and when to pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pung, chow e quando passar.</translation>
    </message>
    <message>
        <source>You need not draw every tile yourself: you may claim one that another player has just discarded, if it finishes a set. Begin by discarding the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Você não precisa comprar todas as peças: pode chamar a que outro jogador acabou de descartar, se ela completar um grupo. Comece descartando o vento Norte.</translation>
    </message>
    <message>
        <source>A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Descartaram um dragão Vermelho, e você tem dois. Pode-se chamar um pung de qualquer jogador. Escolha Pung.</translation>
    </message>
    <message>
        <source>A claimed set is called a meld. It lies face up beside your hand and can no longer be changed. The claim took the place of your draw, so now discard the East wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O grupo chamado é baixado: fica aberto ao lado da sua mão e não pode mais mudar. A chamada substituiu sua compra, então agora descarte o vento Leste.</translation>
    </message>
    <message>
        <source>The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, who plays just before you. Choose Chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O 6 de Círculos se junta ao seu 4 e ao seu 5. Só se pode chamar um chow do jogador à esquerda, que joga logo antes de você. Escolha Chow.</translation>
    </message>
    <message>
        <source>That is three sets and a pair. Discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>São três grupos e um par. Descarte sua peça avulsa.</translation>
    </message>
    <message>
        <source>You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. Claim only what brings you nearer to a win: choose Pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Você poderia chamar este 1 para um chow, mas 2, 3 e 4 já são um grupo. Só chame o que aproxima você da vitória: escolha Passar.</translation>
    </message>
    <message>
        <source>You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Sua mão está pronta, esperando um 6 ou um 9 de Bambus. O que você descarta?</translation>
    </message>
    <message>
        <source>If two players want the same discard, a win comes first, then a pung, and a chow comes last.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Se dois jogadores querem o mesmo descarte, a vitória vem primeiro, depois o pung, e por último o chow.</translation>
    </message>
    <message>
        <source>Kongs</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Kongs</translation>
    </message>
    <message>
        <source>Three ways to make a set of four.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Três jeitos de formar um grupo de quatro.</translation>
    </message>
    <message>
        <source>Four tiles alike can be laid down as a kong, which counts as one set. You hold all four 5s of Circles. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Quatro peças iguais podem ser baixadas como um kong, que conta como um grupo. Você tem os quatro 5 de Círculos. Escolha Kong.</translation>
    </message>
    <message>
        <source>A kong uses one tile more than other sets, so you drew a replacement from the far end of the wall. This kong is called concealed, since you claimed none of it. Discard the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O kong usa uma peça a mais que os outros grupos, então você comprou uma reposição do fim do muro. Este kong é fechado, pois você não chamou nenhuma peça dele. Descarte o vento Norte.</translation>
    </message>
    <message>
        <source>The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O segundo jeito: você tem três 8 de Bambus, e o quarto é descartado. Escolha Kong.</translation>
    </message>
    <message>
        <source>This replacement, the Green dragon, is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Esta reposição, o dragão Verde, não ajuda. Descarte-a.</translation>
    </message>
    <message>
        <source>You hold two Red dragons, and here is a third. Claim it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Você tem dois dragões Vermelhos, e aqui está o terceiro. Chame-o.</translation>
    </message>
    <message>
        <source>Now discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Agora descarte sua peça avulsa.</translation>
    </message>
    <message>
        <source>The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. A player who needs that very tile to win may take it, which is called robbing the kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>O terceiro jeito: você comprou o quarto dragão Vermelho e pode juntá-lo ao seu pung. Escolha Kong. Quem precisa justo dessa peça para vencer pode pegá-la: isso é roubar o kong.</translation>
    </message>
    <message>
        <source>Nobody robs it, and the replacement finishes your hand. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ninguém o rouba, e a reposição completa sua mão. Escolha Mahjong.</translation>
    </message>
    <message>
        <source>With its kongs the hand has 17 tiles, but it is still four sets and a pair. In scoring, a pung and a kong are both called a triplet.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Com os kongs, a mão tem 17 peças, mas continua sendo quatro grupos e um par. Na pontuação, tanto o pung quanto o kong são chamados de trinca.</translation>
    </message>
    <message>
        <source>Hong Kong: three faan</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Hong Kong: três faan</translation>
    </message>
    <message>
        <source>Why a complete hand may not win, and how to make one that does.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Por que uma mão completa pode não vencer, e como fazer uma que vença.</translation>
    </message>
    <message>
        <source>Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a pair are not enough: they must make a pattern.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Nas regras de Hong Kong, a mão é avaliada em faan e precisa de 3 para vencer. Quatro grupos e um par não bastam: eles devem formar um padrão.</translation>
    </message>
    <message>
        <source>Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of these hands has one?</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Dois padrões valem 3 faan sozinhos: quatro trincas, e um naipe com honras. Qual destas mãos tem um deles?</translation>
    </message>
    <message>
        <source>Every tile is a Circle, a wind or a dragon. That is one suit with honours.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Toda peça é de Círculos, vento ou dragão. Isso é um naipe com honras.</translation>
    </message>
    <message>
        <source>You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in the way, good as they look. Discard the 4.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Você tem oito Círculos e dois pares de honras. Só o 4 e o 5 de Caracteres atrapalham, por melhores que pareçam. Descarte o 4.</translation>
    </message>
    <message>
        <source>A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. Keep to your plan, and discard the 6.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Um 6 de Caracteres teria formado um chow, mas um segundo naipe custaria os 3 faan. Mantenha o plano e descarte o 6.</translation>
    </message>
    <message>
        <source>A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind or the round's. Discard your last Character.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Um terceiro dragão Vermelho. Uma trinca de dragões soma 1 faan, assim como uma do seu vento ou do vento da rodada. Descarte sua última peça de Caracteres.</translation>
    </message>
    <message>
        <source>You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Sua mão está pronta: um 3, 6 ou 9 de Círculos venceria. Descarte o vento Leste.</translation>
    </message>
    <message>
        <source>The player on your left has discarded the 9 of Circles. Choose Mahjong.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>O jogador à sua esquerda descartou o 9 de Círculos. Escolha Mahjong.</translation>
    </message>
    <message>
        <source>6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus tiles. Every faan raises the payment, and the discarder pays it all.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>6 faan: 3 pelo naipe, 1 pelos dragões, 1 pela mão fechada e 1 por não ter peças bônus. Cada faan aumenta o pagamento, e quem descartou paga tudo.</translation>
    </message>
    <message>
        <source>Winds and flowers</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ventos e flores</translation>
    </message>
    <message>
        <source>Seats, rounds and bonus tiles in a full game.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Assentos, rodadas e peças bônus numa partida completa.</translation>
    </message>
    <message>
        <source>In a full game each seat has a wind. The dealer is East, and South, West and North follow in turn. The player on your left deals, and you are next. Which is your wind?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Numa partida completa, cada assento tem um vento. A banca é o Leste, e seguem-se Sul, Oeste e Norte. O jogador à sua esquerda é a banca, e você vem depois. Qual é o seu vento?</translation>
    </message>
    <message>
        <source>You are South. When the deal passes to the right, every seat's wind changes with it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Você é o Sul. Quando a banca passa para a direita, o vento de cada assento muda junto.</translation>
    </message>
    <message>
        <source>When everybody has dealt, a round is over. The four rounds are named after the winds too, and this is the East round. A pung of your own wind or of the round's doubles your score.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Quando todos já foram banca, a rodada termina. As quatro rodadas também têm nomes de ventos, e esta é a rodada Leste. Um pung do seu vento ou do vento da rodada dobra sua pontuação.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. You have just drawn one. It was laid out for you, and replaced from the far end of the wall.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Flores e estações são peças bônus: não formam grupos, mas cada uma soma 4 pontos à vitória. Você acabou de comprar uma. Ela foi posta de lado e reposta do fim do muro.</translation>
    </message>
    <message>
        <source>North is neither your wind nor the round's, so it is worth little to you. Discard it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>O Norte não é o seu vento nem o da rodada, então vale pouco para você. Descarte-o.</translation>
    </message>
    <message>
        <source>Here is your own wind, and you hold two of them. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Aqui está o seu vento, e você tem dois dele. Chame-o.</translation>
    </message>
    <message>
        <source>Discard your last spare tile.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Descarte sua última peça avulsa.</translation>
    </message>
    <message>
        <source>This tile finishes your hand.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Esta peça completa sua mão.</translation>
    </message>
    <message>
        <source>Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, and the dealer pays and receives double. The highest score after the last round wins.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Seu vento dobrou 28 pontos para 56. Numa partida de quatro rodadas, todo perdedor paga ao vencedor, e a banca paga e recebe em dobro. Vence quem tiver mais pontos após a última rodada.</translation>
    </message>
    <message>
        <source>Scoring a hand</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Pontuando uma mão</translation>
    </message>
    <message>
        <source>Points first, then doubles.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Primeiro os pontos, depois as dobras.</translation>
    </message>
    <message>
        <source>A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s, 9s, winds and dragons, which are called majors, and doubled again if you claimed none of it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>A vitória vale 20 pontos. Chows não somam nada, mas um pung soma 2. Isso dobra com 1, 9, ventos e dragões, as chamadas peças maiores, e dobra de novo se você não chamou nenhuma peça dele.</translation>
    </message>
    <message>
        <source>You were dealt this pung of 9s, so it is concealed. What does it add?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Este pung de 9 veio na mão inicial, então é fechado. Quanto ele soma?</translation>
    </message>
    <message>
        <source>2 for a pung, doubled for a major, and doubled again for being concealed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>2 pelo pung, dobrados por ser de maiores, e dobrados de novo por ser fechado.</translation>
    </message>
    <message>
        <source>Some patterns double the whole score. A pung of dragons is one, so keep those two and discard a wind.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Alguns padrões dobram toda a pontuação. O pung de dragões é um deles, então guarde esses dois e descarte um vento.</translation>
    </message>
    <message>
        <source>There is your double. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Aí está a sua dobra. Chame a peça.</translation>
    </message>
    <message>
        <source>You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for the dragons. The dragons also give one double. What is the total?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Você comprou a peça vencedora! Isso soma 2 pontos aos 20 da vitória, 8 dos 9 e 4 dos dragões. Os dragões também dão uma dobra. Qual é o total?</translation>
    </message>
    <message>
        <source>34 points, doubled once, are 68. A second double would make 136.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>34 pontos, dobrados uma vez, são 68. Uma segunda dobra daria 136.</translation>
    </message>
    <message>
        <source>Choose Mahjong, and check the sum on the score sheet.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Escolha Mahjong e confira a conta na folha de pontos.</translation>
    </message>
    <message>
        <source>The game always adds up for you. How to Play, in the Help menu, lists every pattern with an example.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>O jogo sempre faz a conta para você. Como jogar, no menu Ajuda, lista todos os padrões com exemplos.</translation>
    </message>
    <message>
        <source>Good waits</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Boas esperas</translation>
    </message>
    <message>
        <source>Wait for many tiles, not for few.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Espere por muitas peças, não por poucas.</translation>
    </message>
    <message>
        <source>The tiles that would finish your hand are its wait. Which part-set can be finished by two different tiles?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>As peças que completariam sua mão são a espera dela. Qual grupo incompleto aceita duas peças diferentes?</translation>
    </message>
    <message>
        <source>5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>5 e 6 aceitam um 4 ou um 7: até oito peças. Cada um dos outros só pode contar com quatro.</translation>
    </message>
    <message>
        <source>With three sets made, these two pairs are left. What would finish the hand?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Com três grupos feitos, restam estes dois pares. O que completaria a mão?</translation>
    </message>
    <message>
        <source>Either pair can become a pung, and the other stays as the pair. Only two of each are left.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Qualquer um pode virar pung, e o outro fica como par. Só restam duas peças de cada.</translation>
    </message>
    <message>
        <source>The guide has grouped your hand, and does this counting for you. Point at a tile, or move to it with the arrow keys, to see below what would help without it. In your own games, Guide on the toolbar shows it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>O guia agrupou sua mão e faz essa conta para você. Aponte para uma peça, ou vá até ela com as setas, para ver abaixo o que ajudaria sem ela. Nas suas partidas, ative-o em Guia, na barra de ferramentas.</translation>
    </message>
    <message>
        <source>Two of your discards make the hand ready. Find the one that leaves the better wait.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dois descartes deixam a mão pronta. Ache o que deixa a melhor espera.</translation>
    </message>
    <message>
        <source>The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>O 7 de Bambus vence. Esperando o 3 e o 5, você o teria perdido.</translation>
    </message>
    <message>
        <source>A hand worth winning</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Uma mão que vale a pena</translation>
    </message>
    <message>
        <source>Doubles that cost little speed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dobras que quase não atrasam.</translation>
    </message>
    <message>
        <source>The tiles from 2 to 8 are called simples. A hand of nothing else earns a double.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>As peças de 2 a 8 são chamadas de simples. Uma mão só com elas ganha uma dobra.</translation>
    </message>
    <message>
        <source>Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. Discard so that the hand is worth more.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Em 6, 7, 8 e 9 de Círculos sobra uma peça, e qualquer ponta pode sair. Descarte de modo que a mão valha mais.</translation>
    </message>
    <message>
        <source>You claimed nothing on the way, which adds 10 points. Choose Mahjong.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Você não chamou nada no caminho, o que soma 10 pontos. Escolha Mahjong.</translation>
    </message>
    <message>
        <source>The same wait, and twice the score: 60 in place of 30.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>A mesma espera e o dobro de pontos: 60 em vez de 30.</translation>
    </message>
    <message>
        <source>One suit with honours earns a double, and one suit alone earns four: sixteen times the points.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Um naipe com honras dá uma dobra, e um só naipe dá quatro: dezesseis vezes os pontos.</translation>
    </message>
    <message>
        <source>Look at this new hand. Choose a tile of the suit that it should collect.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Veja esta nova mão. Escolha uma peça do naipe que ela deve juntar.</translation>
    </message>
    <message>
        <source>Discard a tile that such a hand cannot use.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Descarte uma peça que não serve para essa mão.</translation>
    </message>
    <message>
        <source>Follow a suit only when the deal hands it to you, with nine or ten tiles of it. Most hands are won by whoever is quickest, and a slow hand that loses scores nothing.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Só siga um naipe quando a mão inicial já trouxer nove ou dez peças dele. A maioria das mãos é vencida pelo mais rápido, e uma mão lenta que perde não vale nada.</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>See a win coming, and do not give it away.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Perceba a vitória alheia chegando e não a entregue.</translation>
    </message>
    <message>
        <source>Under many rules, as in this hand, whoever discards the winning tile pays for everybody. The player on your right has three melds and may be ready, while your hand is far from it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Em muitas regras, como nesta mão, quem descarta a peça vencedora paga por todos. O jogador à sua direita baixou três grupos e pode estar pronto, enquanto sua mão está longe disso.</translation>
    </message>
    <message>
        <source>These are that player's melds, and the discards have no Circles. Which tile is the most dangerous?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Estes são os grupos dele, e não há Círculos nos descartes. Qual peça é a mais perigosa?</translation>
    </message>
    <message>
        <source>The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Os grupos indicam Círculos com honras, e uma peça do meio serve em mais esperas que um 1 ou um 9.</translation>
    </message>
    <message>
        <source>Give up on winning, and discard a tile that this player has discarded too: it is unlikely to be wanted now. The guide shows over each tile its chance of giving away a win.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Desista de vencer e descarte uma peça que esse jogador também descartou: é pouco provável que ele a queira agora. O guia mostra sobre cada peça o risco de entregar a vitória.</translation>
    </message>
    <message>
        <source>Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost you the same. Press on when your hand is ready or valuable, and play safe when it is not.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Outro jogador descartou o 3 de Círculos e paga por isso. Seu 3 ou seu 6 custaria o mesmo. Ataque quando a mão estiver pronta ou valer muito, e defenda quando não.</translation>
    </message>
    <message>
        <source>A hand of your own</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Uma mão só sua</translation>
    </message>
    <message>
        <source>Play a hand of Four rounds to its end.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Jogue uma mão de Quatro rodadas até o fim.</translation>
    </message>
    <message>
        <source>Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard spares. If you are unsure, Hint on the toolbar gives a move and its reason.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Agora as escolhas são suas, e os outros jogam para vencer. Guarde os grupos, completos ou não, e descarte as avulsas. Na dúvida, Dica, na barra de ferramentas, dá uma jogada e o motivo.</translation>
    </message>
    <message>
        <source>Won or lost, that was a real hand: even good players win only about one in four. After your own games, Review shows what you could have done better.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vencendo ou perdendo, foi uma mão de verdade: até bons jogadores só vencem cerca de uma em quatro. Após suas partidas, a Revisão mostra o que dava para fazer melhor.</translation>
    </message>
    <message>
        <source>Yaku and dora</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Yaku e dora</translation>
    </message>
    <message>
        <source>A complete hand wins only if it has a pattern that counts.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Uma mão completa só vence se tiver um padrão válido.</translation>
    </message>
    <message>
        <source>In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a list of patterns. Choose yours early, before you claim any tile.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>No Riichi, quatro grupos e um par não bastam. A mão vencedora também precisa de um yaku: um padrão de uma lista. Escolha o seu cedo, antes de chamar qualquer peça.</translation>
    </message>
    <message>
        <source>The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and discard the lone East wind.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O yaku mais fácil é um pung de dragões, e você tem dois dragões Verdes. Guarde-os e descarte o vento Leste isolado.</translation>
    </message>
    <message>
        <source>There is the third Green dragon. Claim the pung, and your yaku is certain.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Aí está o terceiro dragão Verde. Chame o pung, e seu yaku está garantido.</translation>
    </message>
    <message>
        <source>Now any sets will do for the rest. Discard the lone 9 of Characters.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Agora qualquer grupo serve para o resto. Descarte o 9 de Caracteres isolado.</translation>
    </message>
    <message>
        <source>One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that comes next after it is the dora, and each one adds a han to a win. Choose your dora.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Uma peça do muro fica aberta: o indicador, aqui o 2 de Caracteres. A peça seguinte a ele é o dora, e cada um soma um han à vitória. Escolha o seu dora.</translation>
    </message>
    <message>
        <source>You drew a pair of nines. Discard the 1 of Circles, and you are ready.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Você formou um par de noves. Descarte o 1 de Círculos, e a mão fica pronta.</translation>
    </message>
    <message>
        <source>That is your 3 of Bamboo. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Esse é o seu 3 de Bambus. Vença com ele.</translation>
    </message>
    <message>
        <source>One han for the dragons and one for the dora. Each han doubles the score. A dora is no yaku, though: without the dragons this hand could not have won.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Um han pelos dragões e um pelo dora. Cada han dobra a pontuação. Mas dora não é yaku: sem os dragões, esta mão não poderia vencer.</translation>
    </message>
    <message>
        <source>The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would spoil it?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O yaku mais comum é Só simples: apenas peças de 2 a 8. Qual destes grupos o estragaria?</translation>
    </message>
    <message>
        <source>One 9 is enough to spoil it. So is a 1, a wind or a dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Basta um 9 para estragá-lo. Ou um 1, um vento ou um dragão.</translation>
    </message>
    <message>
        <source>Only two of your tiles are not simples. Discard the wind first.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Só duas das suas peças não são simples. Descarte primeiro o vento.</translation>
    </message>
    <message>
        <source>All simples counts in an open hand too, so you may claim. Take this five for a chow. It is a red five, which adds a han as a dora does.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Só simples também vale em mão aberta, então você pode chamar. Pegue este cinco para um chow. É um cinco vermelho, que soma um han como um dora.</translation>
    </message>
    <message>
        <source>Discard the tile that stands between you and your yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Descarte a peça que separa você do seu yaku.</translation>
    </message>
    <message>
        <source>Every tile is a simple, and so is this one. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Todas as peças são simples, e esta também. Vença com ela.</translation>
    </message>
    <message>
        <source>Before you claim, always ask which yaku the hand will have. The guide warns you when it sees none, and How to Play lists them all.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Antes de chamar, sempre pense em qual yaku a mão terá. O guia avisa quando não vê nenhum, e Como jogar lista todos.</translation>
    </message>
    <message>
        <source>Declaring riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Declarando riichi</translation>
    </message>
    <message>
        <source>Bet 1,000 points on a concealed hand, and give it a yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Aposte 1.000 pontos numa mão fechada e dê um yaku a ela.</translation>
    </message>
    <message>
        <source>Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. You have claimed nothing, so you can give it one by declaring riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Sem o vento Leste, esta mão fica pronta, esperando o 3 de Bambus, mas não tem yaku. Como você não chamou nada, pode dar um a ela declarando riichi.</translation>
    </message>
    <message>
        <source>Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O riichi custa um depósito de 1.000 pontos, que fica com o próximo vencedor. O que mais ele custa?</translation>
    </message>
    <message>
        <source>I can no longer change my hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Não posso mais mudar minha mão</translation>
    </message>
    <message>
        <source>I must show my tiles</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Tenho de mostrar minhas peças</translation>
    </message>
    <message>
        <source>I can no longer win on a discard</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Não posso mais vencer com descarte</translation>
    </message>
    <message>
        <source>From then on you discard every tile that you draw and cannot win with, however dangerous.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Dali em diante, você descarta toda peça comprada que não der a vitória, por mais perigosa que seja.</translation>
    </message>
    <message>
        <source>Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see when you declared.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Declare riichi e descarte o vento Leste. Ele ficará de lado, para que todos vejam quando você declarou.</translation>
    </message>
    <message>
        <source>You have drawn the 3 of Bamboo at once. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Você comprou o 3 de Bambus de cara. Vença com ele.</translation>
    </message>
    <message>
        <source>Riichi is one han, drawing the tile yourself another, and winning within one turn a third. Riichi also turns up a hidden indicator, which has made dora of your pair of nines.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O riichi vale um han, comprar a peça vale outro, e vencer dentro de uma volta, um terceiro. O riichi também revela um indicador oculto, que transformou seu par de noves em dora.</translation>
    </message>
    <message>
        <source>Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on two kinds of tile is best.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Jogue esta mão até o fim. Não chame chow nem pung, e declare riichi quando a mão estiver pronta. O melhor é esperar por dois tipos de peça.</translation>
    </message>
    <message>
        <source>Riichi is usually right for a ready hand with a good wait. It is less so with few winning tiles left, or when another player has declared before you.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O riichi costuma ser o certo numa mão pronta com boa espera. Nem tanto se restam poucas peças vencedoras, ou se outro jogador declarou antes de você.</translation>
    </message>
    <message>
        <source>Furiten</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Furiten</translation>
    </message>
    <message>
        <source>When a ready hand may not win on a discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Quando uma mão pronta não pode vencer com descarte.</translation>
    </message>
    <message>
        <source>You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East wind, and you are waiting for the 2 or the 5 of Bamboo.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Você começou descartando o 2 de Bambus, e agora comprou o 3. Descarte o vento Leste, e ficará esperando o 2 ou o 5 de Bambus.</translation>
    </message>
    <message>
        <source>The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O jogador à sua direita descartou o 5 de Bambus, e você não pôde vencer com ele. Por quê?</translation>
    </message>
    <message>
        <source>I have discarded the 2 of Bamboo</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Eu descartei o 2 de Bambus</translation>
    </message>
    <message>
        <source>My hand has no yaku</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Minha mão não tem yaku</translation>
    </message>
    <message>
        <source>I have not declared riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Eu não declarei riichi</translation>
    </message>
    <message>
        <source>This is furiten. While any one of your winning tiles is among your own discards, you can win on nobody's discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Isso é furiten. Enquanto qualquer das suas peças vencedoras estiver nos seus descartes, você não vence com o descarte de ninguém.</translation>
    </message>
    <message>
        <source>You could escape by changing the wait. Or keep it, and discard the Green dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Você poderia escapar mudando a espera. Ou mantenha-a e descarte o dragão Verde.</translation>
    </message>
    <message>
        <source>A furiten hand may still win with a tile that it draws. Win now.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Uma mão em furiten ainda pode vencer com uma peça comprada. Vença agora.</translation>
    </message>
    <message>
        <source>The same hand, and this time no 2 is among your discards. You could win on this tile. Pass instead, to see what happens.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>A mesma mão, desta vez sem o 2 nos seus descartes. Você poderia vencer com esta peça. Em vez disso, passe, para ver o que acontece.</translation>
    </message>
    <message>
        <source>The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you furiten until your own turn. Discard the Red dragon, and that is over.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Em seguida veio o 5 de Bambus, e você não pôde pegá-lo. Deixar passar uma peça vencedora põe você em furiten até a sua vez. Descarte o dragão Vermelho, e isso acaba.</translation>
    </message>
    <message>
        <source>Now you may win on a discard again.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Agora você já pode vencer com um descarte.</translation>
    </message>
    <message>
        <source>Suppose that you had declared riichi before you passed. How long would the furiten last?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Suponha que você tivesse declarado riichi antes de passar. Quanto duraria o furiten?</translation>
    </message>
    <message>
        <source>For the rest of the hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Pelo resto da mão</translation>
    </message>
    <message>
        <source>Until my next turn</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Até a minha próxima vez</translation>
    </message>
    <message>
        <source>There would be none</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Não haveria furiten</translation>
    </message>
    <message>
        <source>After riichi there is no way back: only a tile that you draw can win.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Depois do riichi não tem volta: só uma peça comprada pode vencer.</translation>
    </message>
    <message>
        <source>Folding</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Recuar</translation>
    </message>
    <message>
        <source>Give up a poor hand, and find the safe tiles against a riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Desista de uma mão ruim e ache as peças seguras contra um riichi.</translation>
    </message>
    <message>
        <source>The player on your left has declared riichi, and your hand is far from ready. Whoever discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>O jogador à sua esquerda declarou riichi, e sua mão está longe de pronta. Quem descarta a peça vencedora paga tudo. Então recue: esqueça a vitória e descarte peças seguras.</translation>
    </message>
    <message>
        <source>Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that player's discards, and discard a tile that is sure to be safe.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Por causa do furiten, ninguém vence com um tipo de peça que já descartou. Veja os descartes desse jogador e descarte uma peça certamente segura.</translation>
    </message>
    <message>
        <source>Every tile that anyone has discarded since the riichi is safe too, for it was let go. You hold one of those. Discard it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Toda peça descartada por qualquer um depois do riichi também é segura, pois já passou. Você tem uma dessas. Descarte-a.</translation>
    </message>
    <message>
        <source>No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The 4 of Circles is among that player's discards. Which tile does that make safer?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Acabaram as peças garantidas. A maioria dos riichi espera dos dois lados, como este 2 e 3 esperam um 1 ou um 4. O 4 de Círculos está nos descartes desse jogador. Qual peça isso torna mais segura?</translation>
    </message>
    <message>
        <source>A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not safe: a wait for a pair or a pung could still win on it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Uma espera de dois lados pelo 1 estaria em furiten por causa do 4. Isso se chama suji. É mais seguro, mas não garantido: uma espera de par ou de pung ainda venceria com ele.</translation>
    </message>
    <message>
        <source>Discard the 1 of Circles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Descarte o 1 de Círculos.</translation>
    </message>
    <message>
        <source>Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. In your own games the guide marks the safe tiles against a riichi, and says why.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Outro jogador descartou o 8 de Bambus, e paga. Você também tinha um, e não perdeu nada. Nas suas partidas, o guia marca as peças seguras contra um riichi e diz por quê.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Linha {line}: {cause}</translation>
    </message>
    <message>
        <source>"{key}" is missing or wrong.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>"{key}" está ausente ou incorreto.</translation>
    </message>
    <message>
        <source>Some tiles are hidden. Only a log that shows all four hands can be read.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Há peças ocultas. Só é possível ler um registro que mostre as quatro mãos.</translation>
    </message>
    <message>
        <source>The gzipped file is damaged.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>O arquivo gzip está danificado.</translation>
    </message>
    <message>
        <source>The log is larger than {limit} MB when unpacked.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>O registro tem mais de {limit} MB depois de extraído.</translation>
    </message>
    <message>
        <source>A log has at most {count} events.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Um registro tem no máximo {count} eventos.</translation>
    </message>
    <message>
        <source>This is not an mjai event, which is one JSON object on a line.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Isto não é um evento mjai, que é um objeto JSON em uma linha.</translation>
    </message>
    <message>
        <source>The hand is already over.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>A mão já terminou.</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>É a vez de outro jogador.</translation>
    </message>
    <message>
        <source>The player has not drawn a tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>O jogador não comprou uma peça.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>O jogador não tem essa peça.</translation>
    </message>
    <message>
        <source>Only a discard may follow a chow or pung.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Após um chow ou pung, só pode vir um descarte.</translation>
    </message>
    <message>
        <source>That tile can be claimed only to win.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Essa peça só pode ser chamada para vencer.</translation>
    </message>
    <message>
        <source>The hand is not complete.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>A mão não está completa.</translation>
    </message>
    <message>
        <source>The player does not hold the tiles for that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>O jogador não tem as peças desse grupo.</translation>
    </message>
    <message>
        <source>Only the next player may claim a chow.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Só o próximo jogador pode chamar um chow.</translation>
    </message>
    <message>
        <source>The wall has no tile left to replace a kong.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>O muro não tem mais peça para repor um kong.</translation>
    </message>
    <message>
        <source>That tile is not on offer from that player.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Esse jogador não está oferecendo essa peça.</translation>
    </message>
    <message>
        <source>The hand ends, and the log has not given a kong's indicator.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>A mão termina, e o registro não deu o indicador de um kong.</translation>
    </message>
    <message>
        <source>Those tiles do not make that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Essas peças não formam esse grupo.</translation>
    </message>
    <message>
        <source>The log ends the hand in a draw, but no rule ends it here.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>O registro encerra a mão em empate, mas nenhuma regra a encerra aqui.</translation>
    </message>
    <message>
        <source>Line {line}: "{event}" by player {player} is against the rules. {cause}</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Linha {line}: "{event}" do jogador {player} viola as regras. {cause}</translation>
    </message>
    <message>
        <source>This is a game for three players. Only games for four can be read.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Esta é uma partida de três jogadores. Só é possível ler partidas de quatro.</translation>
    </message>
    <message>
        <source>A game has at most {count} hands.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Uma partida tem no máximo {count} mãos.</translation>
    </message>
    <message>
        <source>The hand stops here with neither a win nor a draw.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>A mão para aqui, sem vitória nem empate.</translation>
    </message>
    <message>
        <source>There is no finished hand of an mjai log in this file.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Este arquivo não tem nenhuma mão terminada de um registro mjai.</translation>
    </message>
    <message>
        <source>This move is outside any hand.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Esta jogada está fora de qualquer mão.</translation>
    </message>
    <message>
        <source>A second game starts here. Give each game a file of its own.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Aqui começa uma segunda partida. Use um arquivo para cada partida.</translation>
    </message>
    <message>
        <source>There is one {tile} more than the set has.</source>
        <extracomment>games/table/mjai/walls.py</extracomment>
        <translation>Há um {tile} a mais do que existe no jogo.</translation>
    </message>
    <message>
        <source>There is no tile {typed}.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>A peça {typed} não existe.</translation>
    </message>
    <message>
        <source>This needs four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Isto exige quatro jogadores.</translation>
    </message>
    <message>
        <source>Seat four</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Usar quatro</translation>
    </message>
    <message>
        <source>Wind rounds set the length, and need four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>As rodadas de vento definem a duração e exigem quatro jogadores.</translation>
    </message>
    <message>
        <source>Play a number of hands</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Jogar um número de mãos</translation>
    </message>
    <message>
        <source>An evening holds at most {limit} lines.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Uma sessão tem no máximo {limit} linhas.</translation>
    </message>
    <message>
        <source>Hand {number} would no longer be possible. {cause}</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>A mão {number} deixaria de ser possível. {cause}</translation>
    </message>
    <message>
        <source>This evening's record is damaged.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>O registro desta sessão está danificado.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Todo jogador precisa de um nome.</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Um nome tem no máximo {limit} caracteres.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Dois jogadores têm o mesmo nome.</translation>
    </message>
    <message>
        <source>Say who won, or that nobody did.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Diga quem venceu, ou que ninguém venceu.</translation>
    </message>
    <message>
        <source>A hand cannot end in this kind of draw here.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Aqui uma mão não pode terminar com este tipo de empate.</translation>
    </message>
    <message>
        <source>Say who earned the prize for this draw.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Diga quem ganhou o prêmio deste empate.</translation>
    </message>
    <message>
        <source>This hand names a seat that is not at the table.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Esta mão cita um assento que não existe na mesa.</translation>
    </message>
    <message>
        <source>Nobody wins from themselves. Choose the wall for a self-drawn win.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Ninguém vence de si mesmo. Escolha o muro para uma vitória por compra.</translation>
    </message>
    <message>
        <source>These rules do not let so many win on one tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Estas regras não deixam tantos vencerem com a mesma peça.</translation>
    </message>
    <message>
        <source>Being ready does not count under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Estar com a mão pronta não conta nestas regras.</translation>
    </message>
    <message>
        <source>A penalty is at most {limit}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Uma penalidade é de no máximo {limit}.</translation>
    </message>
    <message>
        <source>The winner's hand needs its winning tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>A mão do vencedor precisa da peça vencedora.</translation>
    </message>
    <message>
        <source>This hand is complete, but worth too little to win with.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Esta mão está completa, mas vale pouco demais para vencer.</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Uma mão que não venceu tem 13 peças.</translation>
    </message>
    <message>
        <source>Give the hand's value, or its tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Informe o valor da mão ou as peças dela.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules: values run from {lowest} to {highest}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nenhuma mão vale {value} nestas regras: os valores vão de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nenhuma mão vale {value} nestas regras.</translation>
    </message>
    <message>
        <source>The line has more than {limit} characters.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>A linha tem mais de {limit} caracteres.</translation>
    </message>
    <message>
        <source>Begin with the name of one player. "{word}" is not one.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Comece pelo nome de um jogador. "{word}" não é um deles.</translation>
    </message>
    <message>
        <source>Say which player the winning tile came from.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Diga de qual jogador veio a peça vencedora.</translation>
    </message>
    <message>
        <source>Two winners share one discard, from one player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Dois vencedores dividem um só descarte, de um só jogador.</translation>
    </message>
    <message>
        <source>A self-drawn tile comes from no player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Uma peça comprada não vem de nenhum jogador.</translation>
    </message>
    <message>
        <source>The hand is worth too little to win with.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>A mão vale pouco demais para vencer.</translation>
    </message>
    <message>
        <source>With the other three face up</source>
        <extracomment>games/table/rules/chinese_official/conditions.py</extracomment>
        <translation>Com as outras três à vista</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro grandes ventos</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Três grandes dragões</translation>
    </message>
    <message>
        <source>Seven shifted pairs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Sete pares escalonados</translation>
    </message>
    <message>
        <source>Pairs of seven numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pares de sete números seguidos, em um naipe.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só terminais</translation>
    </message>
    <message>
        <source>All honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só honras</translation>
    </message>
    <message>
        <source>Four concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro pungs fechados</translation>
    </message>
    <message>
        <source>Pure terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows terminais puros</translation>
    </message>
    <message>
        <source>In one suit: 123 twice, 789 twice and a pair of 5s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Em um naipe: 123 duas vezes, 789 duas vezes e um par de 5.</translation>
    </message>
    <message>
        <source>Quadruple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chow quádruplo</translation>
    </message>
    <message>
        <source>The same chow four times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>O mesmo chow quatro vezes, em um naipe.</translation>
    </message>
    <message>
        <source>Four pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro pungs escalonados puros</translation>
    </message>
    <message>
        <source>Triplets of four numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trincas de quatro números seguidos, em um naipe.</translation>
    </message>
    <message>
        <source>Four pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro chows escalonados puros</translation>
    </message>
    <message>
        <source>Four chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro chows de um naipe, subindo de um em um ou de dois em dois.</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Três kongs</translation>
    </message>
    <message>
        <source>Melded or concealed.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Abertos ou fechados.</translation>
    </message>
    <message>
        <source>All terminals and honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só terminais e honras</translation>
    </message>
    <message>
        <source>Nothing is claimed before the winning tile. Four alike may be two pairs.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nada é chamado antes da peça vencedora. Quatro iguais podem ser dois pares.</translation>
    </message>
    <message>
        <source>Greater honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Grandes honras e peças trançadas</translation>
    </message>
    <message>
        <source>All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>As sete honras e sete peças avulsas de 147, 258 e 369, cada série em um naipe.</translation>
    </message>
    <message>
        <source>All even pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só pungs pares</translation>
    </message>
    <message>
        <source>Four triplets and a pair, all of 2s, 4s, 6s and 8s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro trincas e um par, todos de 2, 4, 6 e 8.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Naipe puro</translation>
    </message>
    <message>
        <source>Pure triple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chow triplo puro</translation>
    </message>
    <message>
        <source>The same chow three times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>O mesmo chow três vezes, em um naipe.</translation>
    </message>
    <message>
        <source>Pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pungs escalonados puros</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trincas de três números seguidos, em um naipe.</translation>
    </message>
    <message>
        <source>Only 7s, 8s and 9s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só 7, 8 e 9.</translation>
    </message>
    <message>
        <source>Middle tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Peças médias</translation>
    </message>
    <message>
        <source>Only 4s, 5s and 6s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só 4, 5 e 6.</translation>
    </message>
    <message>
        <source>Lower tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Peças baixas</translation>
    </message>
    <message>
        <source>Only 1s, 2s and 3s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só 1, 2 e 3.</translation>
    </message>
    <message>
        <source>Pure straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Sequência pura</translation>
    </message>
    <message>
        <source>Three-suited terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows terminais em três naipes</translation>
    </message>
    <message>
        <source>123 and 789 in each of two suits, and a pair of 5s in the third.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>123 e 789 em cada um de dois naipes, e um par de 5 no terceiro.</translation>
    </message>
    <message>
        <source>Pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows escalonados puros</translation>
    </message>
    <message>
        <source>Three chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Três chows de um naipe, subindo de um em um ou de dois em dois.</translation>
    </message>
    <message>
        <source>All fives</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cinco em todos</translation>
    </message>
    <message>
        <source>Each set and the pair has a 5.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cada grupo e o par têm um 5.</translation>
    </message>
    <message>
        <source>Triple pung</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pung triplo</translation>
    </message>
    <message>
        <source>Triplets of the same number in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trincas do mesmo número nos três naipes.</translation>
    </message>
    <message>
        <source>Three concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Três pungs fechados</translation>
    </message>
    <message>
        <source>Lesser honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pequenas honras e peças trançadas</translation>
    </message>
    <message>
        <source>Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Catorze peças avulsas entre as honras e 147, 258 e 369, cada série em um naipe.</translation>
    </message>
    <message>
        <source>Knitted straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Sequência trançada</translation>
    </message>
    <message>
        <source>147, 258 and 369, each in its own suit, stand for three chows.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>147, 258 e 369, cada série em um naipe, valem por três chows.</translation>
    </message>
    <message>
        <source>Upper four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro altas</translation>
    </message>
    <message>
        <source>Only the numbers 6 to 9.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só os números de 6 a 9.</translation>
    </message>
    <message>
        <source>Lower four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatro baixas</translation>
    </message>
    <message>
        <source>Only the numbers 1 to 4.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Só os números de 1 a 4.</translation>
    </message>
    <message>
        <source>Big three winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Três grandes ventos</translation>
    </message>
    <message>
        <source>Triplets of three winds.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trincas de três ventos.</translation>
    </message>
    <message>
        <source>Mixed straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Sequência mista</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Os chows 123, 456 e 789, cada um em um naipe.</translation>
    </message>
    <message>
        <source>Reversible tiles</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Peças reversíveis</translation>
    </message>
    <message>
        <source>Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Só peças iguais de cabeça para baixo: 1234589 de Círculos, 245689 de Bambus e o dragão branco.</translation>
    </message>
    <message>
        <source>Mixed triple chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chow triplo misto</translation>
    </message>
    <message>
        <source>The same chow in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>O mesmo chow nos três naipes.</translation>
    </message>
    <message>
        <source>Mixed shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pungs escalonados mistos</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Trincas de três números seguidos, cada uma em um naipe.</translation>
    </message>
    <message>
        <source>Chicken hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mão de galinha</translation>
    </message>
    <message>
        <source>A complete hand that earns no other fan, flowers aside.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Uma mão completa sem nenhum outro fan, fora as flores.</translation>
    </message>
    <message>
        <source>Last tile draw</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Última compra</translation>
    </message>
    <message>
        <source>Last tile claim</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Último descarte</translation>
    </message>
    <message>
        <source>Out with replacement tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Batida com peça de reposição</translation>
    </message>
    <message>
        <source>Robbing the kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Roubo do kong</translation>
    </message>
    <message>
        <source>Two concealed kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois kongs fechados</translation>
    </message>
    <message>
        <source>Two kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois kongs feitos sem peça chamada.</translation>
    </message>
    <message>
        <source>All pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Só pungs</translation>
    </message>
    <message>
        <source>Half flush</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Naipe semipuro</translation>
    </message>
    <message>
        <source>Mixed shifted chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chows escalonados mistos</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Um chow em cada naipe, subindo de um em um.</translation>
    </message>
    <message>
        <source>All types</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Todos os tipos</translation>
    </message>
    <message>
        <source>All three suits, a wind and a dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Os três naipes, um vento e um dragão.</translation>
    </message>
    <message>
        <source>Melded hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mão toda aberta</translation>
    </message>
    <message>
        <source>Four claimed sets, and the pair finished with a discard.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Quatro grupos chamados, e o par completado com um descarte.</translation>
    </message>
    <message>
        <source>Two dragon pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois pungs de dragões</translation>
    </message>
    <message>
        <source>Triplets of two dragons.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Trincas de dois dragões.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mão de pontas</translation>
    </message>
    <message>
        <source>Fully concealed hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mão toda fechada</translation>
    </message>
    <message>
        <source>Self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vitória por compra, sem nenhuma chamada.</translation>
    </message>
    <message>
        <source>Two melded kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois kongs abertos</translation>
    </message>
    <message>
        <source>If one of the two is concealed, it adds its own fan.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Se um dos dois for fechado, ele soma seu próprio fan.</translation>
    </message>
    <message>
        <source>Last tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Última peça</translation>
    </message>
    <message>
        <source>The other three of the winning tile lie face up, in discards or melds.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>As outras três cópias da peça vencedora estão à vista, em descartes ou grupos baixados.</translation>
    </message>
    <message>
        <source>Dragon pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung de dragões</translation>
    </message>
    <message>
        <source>Prevalent wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vento dominante</translation>
    </message>
    <message>
        <source>A triplet of the wind that names the round.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Uma trinca do vento que dá nome à rodada.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vento do assento</translation>
    </message>
    <message>
        <source>A triplet of your own wind; the dealer is East.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Uma trinca do seu próprio vento; a banca é o Leste.</translation>
    </message>
    <message>
        <source>All chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Só chows</translation>
    </message>
    <message>
        <source>Four chows, and a pair that is not of honours.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Quatro chows e um par que não seja de honras.</translation>
    </message>
    <message>
        <source>Tile hog</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Monopólio</translation>
    </message>
    <message>
        <source>All four of a tile, without making a kong of them.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>As quatro cópias de uma peça, sem formar kong.</translation>
    </message>
    <message>
        <source>Double pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung duplo</translation>
    </message>
    <message>
        <source>Triplets of the same number in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Trincas do mesmo número em dois naipes.</translation>
    </message>
    <message>
        <source>Two concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois pungs fechados</translation>
    </message>
    <message>
        <source>A kong made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Um kong feito sem peça chamada.</translation>
    </message>
    <message>
        <source>Pure double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chow duplo puro</translation>
    </message>
    <message>
        <source>The same chow twice, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>O mesmo chow duas vezes, em um naipe.</translation>
    </message>
    <message>
        <source>Mixed double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chow duplo misto</translation>
    </message>
    <message>
        <source>The same chow in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>O mesmo chow em dois naipes.</translation>
    </message>
    <message>
        <source>Short straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Sequência curta</translation>
    </message>
    <message>
        <source>Two chows that make six numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois chows que formam seis números seguidos, em um naipe.</translation>
    </message>
    <message>
        <source>Two terminal chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dois chows terminais</translation>
    </message>
    <message>
        <source>123 and 789 of one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>123 e 789 de um naipe.</translation>
    </message>
    <message>
        <source>Pung of terminals or honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung de terminais ou honras</translation>
    </message>
    <message>
        <source>A triplet of 1s, of 9s, or of a wind that scores nothing else.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Uma trinca de 1, de 9 ou de um vento que não pontua de outro modo.</translation>
    </message>
    <message>
        <source>Melded kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong aberto</translation>
    </message>
    <message>
        <source>A kong that was claimed, or added to a melded pung.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Um kong chamado, ou formado sobre um pung aberto.</translation>
    </message>
    <message>
        <source>One voided suit</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Um naipe ausente</translation>
    </message>
    <message>
        <source>One of the three suits is missing.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Falta um dos três naipes.</translation>
    </message>
    <message>
        <source>No honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Sem honras</translation>
    </message>
    <message>
        <source>No wind or dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Sem vento nem dragão.</translation>
    </message>
    <message>
        <source>Edge wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera de ponta</translation>
    </message>
    <message>
        <source>The only tile that could win was the 3 of 123, or the 7 of 789.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>A única peça vencedora era o 3 de 123 ou o 7 de 789.</translation>
    </message>
    <message>
        <source>Closed wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera no meio</translation>
    </message>
    <message>
        <source>The only tile that could win was the middle one of a chow.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>A única peça vencedora era a do meio de um chow.</translation>
    </message>
    <message>
        <source>Single wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera de par</translation>
    </message>
    <message>
        <source>The only tile that could win was the second of the pair.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>A única peça vencedora era a segunda do par.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Por compra</translation>
    </message>
    <message>
        <source>Flower tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Peça de flor</translation>
    </message>
    <message>
        <source>Each flower or season. These do not count towards the minimum.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Cada flor ou estação. Elas não contam para o mínimo.</translation>
    </message>
    <message numerus="yes">
        <source>{n} fan</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>{n} fan</numerusform>
            <numerusform>{n} fan</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs:</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Mínimo para vencer:</translation>
    </message>
    <message>
        <source>Seven pairs and the like can be fully concealed</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Sete pares e afins podem ser mão toda fechada</translation>
    </message>
    <message>
        <source>The other three of the winning tile cannot be face up while the hand conceals one.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>As outras três cópias da peça vencedora não podem estar à vista se a mão esconde uma.</translation>
    </message>
    <message>
        <source>Fan, with flowers</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan, com flores</translation>
    </message>
    <message>
        <source>Fan in all</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Total de fan</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} fan short: a win needs {minimum}, not counting flowers.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>Falta {n} fan à mão: vencer exige {minimum}, sem contar as flores.</numerusform>
            <numerusform>Faltam {n} fan à mão: vencer exige {minimum}, sem contar as flores.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Vencer exige {minimum} fan, sem contar flores e estações. A maioria das mãos chega lá com um padrão de 6 ou 8, como chows escalonados mistos, sequência mista ou todos os tipos, e alguns pequenos.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. Sets that have scored together do not score with each other again, and another set may join them only once.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Só o vencedor pontua. Some os fan, deixando de fora os que um maior sempre traz consigo. Grupos que já pontuaram juntos não pontuam de novo entre si, e outro grupo só pode se juntar a eles uma vez.</translation>
    </message>
    <message>
        <source>Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Cada perdedor paga 8. Quem descartou paga também os fan; na vitória por compra, todos pagam.</translation>
    </message>
    <message>
        <source>Each loser pays 8 and the fan: {much}.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Cada perdedor paga 8 mais os fan: {much}.</translation>
    </message>
    <message>
        <source>The discarder pays 8 and the fan: {much}. The other two pay 8 each.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Quem descartou paga 8 mais os fan: {much}. Os outros dois pagam 8 cada.</translation>
    </message>
    <message>
        <source>Chinese Official</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Oficial Chinês</translation>
    </message>
    <message>
        <source>The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>O jogo dos torneios: 16 mãos, 81 padrões para combinar, e vencer exige 8 fan.</translation>
    </message>
    <message>
        <source>On the second of two kongs in a row</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>No segundo de dois kongs seguidos</translation>
    </message>
    <message>
        <source>Any kong counts as a concealed set</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Qualquer kong conta como grupo fechado</translation>
    </message>
    <message>
        <source>Finishing a pair of simples</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Completar par de simples</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 2s to 8s.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>A peça vencedora forma o par, de 2 a 8.</translation>
    </message>
    <message>
        <source>Finishing a pair of majors</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Completar par de maiores</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 1s, 9s, winds or dragons.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>A peça vencedora forma o par, de 1, 9, ventos ou dragões.</translation>
    </message>
    <message>
        <source>No points from sets or pair</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Sem pontos de grupos ou par</translation>
    </message>
    <message>
        <source>Four chows, and a pair that scores nothing.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quatro chows e um par que não pontua.</translation>
    </message>
    <message>
        <source>All concealed</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Tudo fechado</translation>
    </message>
    <message>
        <source>Concealed one suit</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Um só naipe, fechado</translation>
    </message>
    <message>
        <source>One suit only, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Um só naipe, por compra, sem nenhuma chamada.</translation>
    </message>
    <message>
        <source>Four triplets, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quatro trincas, por compra, sem nenhuma chamada.</translation>
    </message>
    <message>
        <source>Squirming snake</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Serpente enroscada</translation>
    </message>
    <message>
        <source>In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Em um naipe: trincas de 1 e de 9, um par de 2, 5 ou 8, e dois chows com os outros números.</translation>
    </message>
    <message>
        <source>Plum blossom on the roof</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Flor de ameixeira no telhado</translation>
    </message>
    <message>
        <source>Won with the 5 of Circles as a kong's replacement.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Vitória com o 5 de Círculos como reposição de um kong.</translation>
    </message>
    <message>
        <source>Moon from the bottom of the sea</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Lua do fundo do mar</translation>
    </message>
    <message>
        <source>Won with the 1 of Circles as the last tile of the wall.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Vitória com o 1 de Círculos como última peça do muro.</translation>
    </message>
    <message>
        <source>Scratching a carrying pole</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Arranhar a vara de carga</translation>
    </message>
    <message>
        <source>Won by robbing a kong of the 2 of Bamboo.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Vitória roubando um kong do 2 de Bambus.</translation>
    </message>
    <message>
        <source>Kong upon kong</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Kong sobre kong</translation>
    </message>
    <message>
        <source>A kong's replacement lets you declare another kong, and that one's replacement wins.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>A reposição de um kong permite declarar outro, e a reposição deste vence.</translation>
    </message>
    <message>
        <source>Going out on a second kong needs two kongs in the hand.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Para bater num segundo kong, é preciso ter dois kongs na mão.</translation>
    </message>
    <message>
        <source>For the winner only.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Só para o vencedor.</translation>
    </message>
    <message>
        <source>Every hand scores, also one that did not win. Add up the points, then double the sum once for each double, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Toda mão pontua, mesmo a que não venceu. Some os pontos e dobre a soma uma vez por dobra, até o limite de {limit}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner's score to the winner. Then the losers settle with each other: of any two, the one with the lower score pays the difference. It does not matter who discarded.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cada perdedor paga ao vencedor a pontuação deste. Depois os perdedores acertam entre si: em cada dupla, quem tem menos paga a diferença. Não importa quem descartou.</translation>
    </message>
    <message>
        <source>Where a pattern asks for concealed sets, any kong counts.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quando um padrão pede grupos fechados, qualquer kong vale.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {total}, and the losers settle their differences.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cada perdedor paga {total} ao vencedor, e os perdedores acertam as diferenças.</translation>
    </message>
    <message>
        <source>Classical</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Points and doubles, as in Europe. Any complete hand wins, and losers score too.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Pontos e dobras, como na Europa. Qualquer mão completa vence, e os perdedores também pontuam.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Quatro pequenos ventos</translation>
    </message>
    <message>
        <source>Triplets of three winds, and a pair of the fourth.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Trincas de três ventos e um par do quarto.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Quatro kongs</translation>
    </message>
    <message>
        <source>Melded or concealed, with any pair.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Abertos ou fechados, com qualquer par.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nove portões</translation>
    </message>
    <message>
        <source>1112345678999 of one suit, all concealed, which any tile of that suit completes.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>1112345678999 de um naipe, tudo fechado, que qualquer peça desse naipe completa.</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Tudo verde</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Só 2, 3, 4, 6 e 8 de Bambus e o dragão verde.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Terminais e honras</translation>
    </message>
    <message>
        <source>Every tile is a 1, a 9, a wind or a dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Toda peça é 1, 9, vento ou dragão.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sete pares</translation>
    </message>
    <message>
        <source>Seven different pairs, with nothing claimed before the winning tile.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sete pares diferentes, sem chamadas antes da peça vencedora.</translation>
    </message>
    <message numerus="yes">
        <source>{n} faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>{n} faan</numerusform>
            <numerusform>{n} faan</numerusform>
        </translation>
    </message>
    <message>
        <source>Four chows, with any pair.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Quatro chows, com qualquer par.</translation>
    </message>
    <message>
        <source>Own flower</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Flor própria</translation>
    </message>
    <message>
        <source>Own season</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Estação própria</translation>
    </message>
    <message>
        <source>No bonus tiles</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sem peças bônus</translation>
    </message>
    <message>
        <source>No flower or season came to you in this hand.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Você não recebeu flor nem estação nesta mão.</translation>
    </message>
    <message>
        <source>Seven pairs is a winning hand</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sete pares é mão vencedora</translation>
    </message>
    <message>
        <source>The discarder pays:</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Quem descartou paga:</translation>
    </message>
    <message>
        <source>For everybody</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por todos</translation>
    </message>
    <message>
        <source>Half, and the others a quarter each</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Metade, e os outros um quarto cada</translation>
    </message>
    <message>
        <source>Faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan</translation>
    </message>
    <message>
        <source>{faan} faan, held to the limit</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan} faan, até o limite</translation>
    </message>
    <message>
        <source>Faan in all</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Total de faan</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} faan short: a win needs {minimum}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>Falta {n} faan à mão: vencer exige {minimum}.</numerusform>
            <numerusform>Faltam {n} faan à mão: vencer exige {minimum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. One suit with honours and four triplets are the usual ways, and each is enough alone.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Uma mão completa com menos de {minimum} faan não vence, então decida cedo de onde virá o valor da sua. Um naipe com honras e quatro trincas são os caminhos comuns, e cada um basta sozinho.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the faan, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Só o vencedor pontua. Some os faan, até o limite de {limit}.</translation>
    </message>
    <message>
        <source>From 0 faan upwards, a hand's value is {values}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>De 0 faan em diante, a mão vale {values}.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Na vitória por compra, cada perdedor paga o valor. Com descarte, só quem descartou paga, em dobro.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder pays the value, and the other two pay half of it each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Na vitória por compra, cada perdedor paga o valor. Com descarte, quem descartou paga o valor, e os outros dois, metade cada.</translation>
    </message>
    <message>
        <source>For {faan} faan, self-drawn, each loser pays {each}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, em vitória por compra, cada perdedor paga {each}.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder pays {much}, and the other two {each} each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, quem descartou paga {much}, e os outros dois, {each} cada.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder alone pays {much}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, só quem descartou paga: {much}.</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>The game most families know. A few patterns to learn, and a win needs 3 faan.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>O jogo que a maioria das famílias conhece. Poucos padrões, e vencer exige 3 faan.</translation>
    </message>
    <message>
        <source>Wriggling Snake</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Serpente Sinuosa</translation>
    </message>
    <message>
        <source>A full game of 16 hands or more, with winds and flowers. The losers pay the winner.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Partida completa de 16 mãos ou mais, com ventos e flores. Os perdedores pagam ao vencedor.</translation>
    </message>
    <message>
        <source>Old customs: see the wall built and broken, and pick up a discard instead of drawing.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Costumes antigos: veja o muro ser erguido e aberto, e pegue um descarte em vez de comprar.</translation>
    </message>
    <message>
        <source>Nobody pays under these rules.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ninguém paga nestas regras.</translation>
    </message>
    <message>
        <source>Have the others pay</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Fazer os outros pagarem</translation>
    </message>
    <message>
        <source>Thirteen orphans, the Wriggling Snake, is a limit hand</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Treze órfãos, a Serpente Sinuosa, é mão limite</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Every hand of four sets and a pair starts with these fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Toda mão de quatro grupos e um par começa com estes fu.</translation>
    </message>
    <message>
        <source>Winning with seven pairs</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vitória com sete pares</translation>
    </message>
    <message>
        <source>Seven pairs have these fu and no others, and are not rounded up.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Sete pares têm só estes fu, sem arredondamento.</translation>
    </message>
    <message>
        <source>Concealed, on a discard</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Fechada, com descarte</translation>
    </message>
    <message>
        <source>A concealed hand that wins on another player's tile.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Mão fechada que vence com a peça de outro jogador.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Por compra</translation>
    </message>
    <message>
        <source>A winning tile from the wall, if the sets, pair or wait earn fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Peça vencedora vinda do muro, se os grupos, o par ou a espera derem fu.</translation>
    </message>
    <message>
        <source>Open, with no other fu</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Aberta, sem outros fu</translation>
    </message>
    <message>
        <source>An open hand that earns nothing else is raised to 30 fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Uma mão aberta que não ganha mais nada sobe para 30 fu.</translation>
    </message>
    <message>
        <source>Open pung of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung aberto de simples</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Três peças iguais de 2 a 8, uma delas de outro jogador.</translation>
    </message>
    <message>
        <source>Open pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung aberto de terminais ou honras</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Três 1, 9 ou honras iguais, uma das peças de outro jogador.</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Três peças iguais de 2 a 8, todas compradas.</translation>
    </message>
    <message>
        <source>Concealed pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung fechado de terminais ou honras</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Três 1, 9 ou honras iguais, todas as peças compradas.</translation>
    </message>
    <message>
        <source>Open kong of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong aberto de simples</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatro peças iguais de 2 a 8, uma delas de outro jogador.</translation>
    </message>
    <message>
        <source>Open kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong aberto de terminais ou honras</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatro 1, 9 ou honras iguais, uma das peças de outro jogador.</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatro peças iguais de 2 a 8, todas compradas.</translation>
    </message>
    <message>
        <source>Concealed kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong fechado de terminais ou honras</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatro 1, 9 ou honras iguais, todas as peças compradas.</translation>
    </message>
    <message>
        <source>Pair of value tiles</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Par de peças de valor</translation>
    </message>
    <message>
        <source>A pair of dragons, of your own wind or of the round's. A wind that is both counts twice.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Um par de dragões, do seu vento ou do vento da rodada. O vento que é ambos conta duas vezes.</translation>
    </message>
    <message>
        <source>Narrow wait</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Espera estreita</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>A peça vencedora forma o par, o meio de um chow, o 3 de 123 ou o 7 de 789.</translation>
    </message>
    <message>
        <source>The counters add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Os contadores somam {points}.</translation>
    </message>
    <message>
        <source>The deposits add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Os depósitos somam {points}.</translation>
    </message>
    <message>
        <source>Deposits of {points} stay on the table for the next winner.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Depósitos de {points} ficam na mesa para o próximo vencedor.</translation>
    </message>
    <message>
        <source>Counters and deposits go to the winner who is next in turn after the discarder.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Contadores e depósitos vão para o vencedor que joga primeiro após quem descartou.</translation>
    </message>
    <message>
        <source>The mangan is paid as if it were self-drawn, and readiness pays nothing.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>O mangan é pago como vitória por compra, e mão pronta não recebe nada.</translation>
    </message>
    <message>
        <source>Those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quem não está pronto divide um pagamento de 3.000 a quem está.</translation>
    </message>
    <message>
        <source>The player who fed the last set of dragons or winds pays it all.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quem deu o último grupo de dragões ou ventos paga tudo.</translation>
    </message>
    <message>
        <source>The discarder and the player who fed the last set of dragons or winds pay half each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quem descartou e quem deu o último grupo de dragões ou ventos pagam metade cada.</translation>
    </message>
    <message>
        <source>The discarder pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quem descartou paga {points}.</translation>
    </message>
    <message>
        <source>Each of the others pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Cada um dos outros paga {points}.</translation>
    </message>
    <message>
        <source>The dealer pays {more}, and the other two {less} each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>A banca paga {more}, e os outros dois, {less} cada.</translation>
    </message>
    <message>
        <source>East round only</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Só a rodada Leste</translation>
    </message>
    <message>
        <source>East and South rounds</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Rodadas Leste e Sul</translation>
    </message>
    <message>
        <source>A score below zero ends the game</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Placar negativo encerra a partida</translation>
    </message>
    <message>
        <source>Three red fives</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Três cincos vermelhos</translation>
    </message>
    <message>
        <source>Two may win on one discard</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Dois podem vencer com um descarte</translation>
    </message>
    <message>
        <source>All simples counts in an open hand</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Só simples vale em mão aberta</translation>
    </message>
    <message>
        <source>Round 7,700 and 11,600 up to a mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Arredondar 7.700 e 11.600 para mangan</translation>
    </message>
    <message>
        <source>Han</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Han</translation>
    </message>
    <message>
        <source>Fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Fu</translation>
    </message>
    <message>
        <source>Only a self-drawn no-points hand has 20 fu, and it has at least 2 han.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Só a mão sem pontos (pinfu) vencida por compra tem 20 fu, e ela tem pelo menos 2 han.</translation>
    </message>
    <message>
        <source>Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Só sete pares têm 25 fu. Eles têm pelo menos 2 han, ou 3 por compra.</translation>
    </message>
    <message>
        <source>Yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Yakuman</translation>
    </message>
    <message>
        <source>{han} han</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han</translation>
    </message>
    <message>
        <source>{fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{fu} fu</translation>
    </message>
    <message>
        <source>No yaku</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Sem yaku</translation>
    </message>
    <message>
        <source>{count} yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{count} yakuman</translation>
    </message>
    <message>
        <source>{han} han: counted yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han: yakuman contado</translation>
    </message>
    <message>
        <source>{han} han: sanbaiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han: sanbaiman</translation>
    </message>
    <message>
        <source>{han} han: baiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han: baiman</translation>
    </message>
    <message>
        <source>{han} han: haneman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han: haneman</translation>
    </message>
    <message>
        <source>{han} han: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han: mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han, {fu} fu: mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han, {fu} fu</translation>
    </message>
    <message>
        <source>A win needs at least one yaku, which is a pattern from the list below. Each yaku is worth han. Dora add han too, but are no yaku. A hand is concealed until it claims a set, and open after that.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Vencer exige pelo menos um yaku, que é um padrão da lista abaixo. Cada yaku vale han. Os dora também somam han, mas não são yaku. A mão é fechada até chamar um grupo, e aberta depois disso.</translation>
    </message>
    <message>
        <source>Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the fu times four, doubled for every han. A discarder pays four times the base. After a self-draw the dealer pays twice the base and the others once. A dealer who wins gets half as much again. Each payment is rounded up to a hundred.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Os fu vêm dos grupos, do par e da espera, e são arredondados para a dezena acima. A base é quatro vezes os fu, dobrada a cada han. Quem descartou paga quatro vezes a base. Na vitória por compra, a banca paga duas vezes a base, e os outros, uma. A banca que vence recebe 50% a mais. Cada pagamento é arredondado para a centena acima.</translation>
    </message>
    <message>
        <source>Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, is 13 or one of the rarest patterns. Different yakuman add up.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Mãos grandes têm valores fixos: o mangan, 8.000, é o máximo até 5 han; o haneman, 12.000, são 6 ou 7; o baiman, 16.000, de 8 a 10; o sanbaiman, 24.000, 11 ou 12; e o yakuman, 32.000, são 13 ou um dos padrões mais raros. Yakuman diferentes se somam.</translation>
    </message>
    <message>
        <source>A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the wall runs out, those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Após um empate ou vitória da banca, entra um contador, e cada um soma 300 à próxima vitória. Quando o muro acaba, quem não está pronto divide um pagamento de 3.000 a quem está.</translation>
    </message>
    <message>
        <source>If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one more round at most.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Se ninguém tiver 30.000 ao fim da última rodada, a partida continua até alguém ter, por no máximo mais uma rodada.</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>the name of a rule set</comment>
        <extracomment>games/table/rules/riichi/ruleset.py</extracomment>
        <translation>Riichi</translation>
    </message>
    <message>
        <source>The Japanese game, as played online: a win needs a yaku, and the discarder pays.</source>
        <extracomment>games/table/rules/riichi/ruleset.py</extracomment>
        <translation>O jogo japonês, como se joga online: vencer exige um yaku, e quem descarta paga.</translation>
    </message>
    <message>
        <source>Riichi needs a hand with no claimed set.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>O riichi exige uma mão sem grupos chamados.</translation>
    </message>
    <message>
        <source>Ippatsu is a win within one turn of riichi, so it needs riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ippatsu é vencer dentro de uma volta após o riichi, então exige riichi.</translation>
    </message>
    <message>
        <source>A kong ends ippatsu, so a win on its replacement cannot have it.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Um kong encerra o ippatsu, então a vitória na reposição não pode tê-lo.</translation>
    </message>
    <message>
        <source>A win on the deal or the first draw comes before any riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>A vitória na distribuição ou na primeira compra vem antes de qualquer riichi.</translation>
    </message>
    <message>
        <source>The winning tile can have come in only one special way.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>A peça vencedora só pode ter vindo de uma única forma especial.</translation>
    </message>
    <message>
        <source>There are at most five indicators, and five under them.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Há no máximo cinco indicadores, e cinco sob eles.</translation>
    </message>
    <message>
        <source>After riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Após riichi</translation>
    </message>
    <message>
        <source>After riichi with the first discard</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Após riichi no primeiro descarte</translation>
    </message>
    <message>
        <source>Within one turn of riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Dentro de uma volta após o riichi</translation>
    </message>
    <message>
        <source>The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>O muro acabou. Descartar só terminais e honras, sem nenhum ser chamado, vale um mangan.</translation>
    </message>
    <message>
        <source>The hand is dealt again: a player showed nine different terminals and honours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão é redistribuída: um jogador mostrou nove terminais e honras diferentes.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players began with the same wind.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão é redistribuída: os quatro jogadores começaram com o mesmo vento.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players have declared riichi.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão é redistribuída: os quatro jogadores declararam riichi.</translation>
    </message>
    <message>
        <source>The hand is dealt again: different players have made four kongs.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão é redistribuída: jogadores diferentes fizeram quatro kongs.</translation>
    </message>
    <message>
        <source>The hand is dealt again: three players won on the same tile.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão é redistribuída: três jogadores venceram com a mesma peça.</translation>
    </message>
    <message>
        <source>Furiten: one of the winning tiles is among your discards, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: uma das peças vencedoras está nos seus descartes, então você precisa comprar a sua.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go, so you cannot win on a discard before your next turn.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: você deixou passar uma peça vencedora, então não vence com descarte antes da sua vez.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go after riichi, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: você deixou passar uma peça vencedora após o riichi, então precisa comprar a sua.</translation>
    </message>
    <message>
        <source>After riichi the hand stays as it is: you discard the tile that you draw.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Após o riichi a mão não muda: você descarta a peça que comprar.</translation>
    </message>
    <message>
        <source>After riichi a kong must use the tile just drawn and leave the wait unchanged.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Após o riichi, o kong deve usar a peça recém-comprada e não alterar a espera.</translation>
    </message>
    <message>
        <source>You cannot discard a tile that would have made the set you just claimed.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Você não pode descartar uma peça que formaria o grupo que acabou de chamar.</translation>
    </message>
    <message>
        <source>That chow would leave you only tiles that you may not discard after it.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Esse chow deixaria você só com peças que não pode descartar em seguida.</translation>
    </message>
    <message>
        <source>Four kongs have been made, and there can be no fifth.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Já foram feitos quatro kongs, e não pode haver um quinto.</translation>
    </message>
    <message>
        <source>The hand ends with this discard, so it can be claimed only to win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão termina com este descarte, então ele só pode ser chamado para vencer.</translation>
    </message>
    <message>
        <source>Riichi needs a discard that leaves the hand one tile from a win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>O riichi exige um descarte que deixe a mão a uma peça da vitória.</translation>
    </message>
    <message>
        <source>Riichi needs 1,000 points for the deposit.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>O riichi exige 1.000 pontos para o depósito.</translation>
    </message>
    <message>
        <source>Riichi needs at least four tiles left in the wall.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>O riichi exige pelo menos quatro peças no muro.</translation>
    </message>
    <message>
        <source>A new deal needs nine different terminals and honours, on your first turn and before any claim.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Redistribuir exige nove terminais e honras diferentes, na sua primeira vez e antes de qualquer chamada.</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, so think before you claim.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Uma mão completa só vence com um yaku, um dos padrões que pontuam. Muitos exigem mão fechada, então pense antes de chamar.</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>a call</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Riichi</translation>
    </message>
    <message>
        <source>A concealed hand that is one tile from a win may declare riichi, which is a yaku. It costs a deposit of 1,000, which the next winner takes, and the hand can then no longer change.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Uma mão fechada a uma peça da vitória pode declarar riichi, que é um yaku. Custa um depósito de 1.000, que fica com o próximo vencedor, e a mão não pode mais mudar.</translation>
    </message>
    <message>
        <source>A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is among its own discards. Letting a winning tile go makes it furiten until its next turn, or for the rest of the hand after riichi.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>A mão fica em furiten, e não vence com a peça de outro jogador, enquanto alguma de suas peças vencedoras estiver nos próprios descartes. Deixar passar uma peça vencedora causa furiten até a próxima vez, ou pelo resto da mão após o riichi.</translation>
    </message>
    <message>
        <source>Dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Dora</translation>
    </message>
    <message>
        <source>The tile that comes next after an indicator adds to a win. Each kong turns up one more.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>A peça seguinte à de um indicador aumenta o valor da vitória. Cada kong revela mais um.</translation>
    </message>
    <message>
        <source>Swap calls</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Chamada de troca</translation>
    </message>
    <message>
        <source>Liability</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Responsabilidade</translation>
    </message>
    <message>
        <source>Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or half of a win on another player's discard.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Quem dá o último grupo de três grandes dragões ou quatro grandes ventos paga toda a vitória por compra, ou metade da vitória com o descarte de outro.</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>after a hand of Riichi is called off</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Redistribuir</translation>
    </message>
    <message>
        <source>The hand is dealt again after four riichi, four kongs by different players, or the same wind as all four first discards. With nine different terminals and honours on your first turn, you may ask for a new deal.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>A mão é redistribuída após quatro riichi, quatro kongs de jogadores diferentes, ou o mesmo vento nos quatro primeiros descartes. Com nove terminais e honras diferentes na sua primeira vez, você pode pedir para redistribuir.</translation>
    </message>
    <message>
        <source>Riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi</translation>
    </message>
    <message>
        <source>Declare a concealed hand ready, lay down 1,000 points and change the hand no more.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Declare pronta uma mão fechada, deposite 1.000 pontos e não a mude mais.</translation>
    </message>
    <message>
        <source>Double riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi duplo</translation>
    </message>
    <message>
        <source>Riichi with your first discard, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi no seu primeiro descarte, antes de qualquer chamada ou kong.</translation>
    </message>
    <message>
        <source>One shot</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>A win after riichi, by your next draw at the latest, with no claim or kong in between.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vitória após o riichi, até a sua próxima compra, sem chamada nem kong no meio.</translation>
    </message>
    <message>
        <source>Concealed self-draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Compra com mão fechada</translation>
    </message>
    <message>
        <source>A concealed hand that draws its own winning tile.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mão fechada que compra a própria peça vencedora.</translation>
    </message>
    <message>
        <source>No-points hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mão sem pontos</translation>
    </message>
    <message>
        <source>A concealed hand of four chows and a pair that earns no fu, won on a two-sided wait.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mão fechada de quatro chows e um par que não dá fu, vencida em espera de dois lados.</translation>
    </message>
    <message>
        <source>All simples</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só simples</translation>
    </message>
    <message>
        <source>Only tiles from 2 to 8.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só peças de 2 a 8.</translation>
    </message>
    <message>
        <source>Twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows gêmeos</translation>
    </message>
    <message>
        <source>The same chow twice, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>O mesmo chow duas vezes, em mão fechada.</translation>
    </message>
    <message>
        <source>White dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragões Brancos</translation>
    </message>
    <message>
        <source>A triplet of White dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uma trinca de dragões Brancos.</translation>
    </message>
    <message>
        <source>Green dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragões Verdes</translation>
    </message>
    <message>
        <source>A triplet of Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uma trinca de dragões Verdes.</translation>
    </message>
    <message>
        <source>Red dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragões Vermelhos</translation>
    </message>
    <message>
        <source>A triplet of Red dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uma trinca de dragões Vermelhos.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vento do assento</translation>
    </message>
    <message>
        <source>A triplet of your own wind.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uma trinca do seu próprio vento.</translation>
    </message>
    <message>
        <source>Round wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vento da rodada</translation>
    </message>
    <message>
        <source>A triplet of the wind of the round.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uma trinca do vento da rodada.</translation>
    </message>
    <message>
        <source>After a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Após um kong</translation>
    </message>
    <message>
        <source>A win on the tile that replaces a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vitória com a peça de reposição de um kong.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Roubo do kong</translation>
    </message>
    <message>
        <source>A win on the tile that another player adds to a pung.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vitória com a peça que outro jogador junta a um pung.</translation>
    </message>
    <message>
        <source>Last draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Última compra</translation>
    </message>
    <message>
        <source>A win on the last tile of the wall.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vitória com a última peça do muro.</translation>
    </message>
    <message>
        <source>Last discard</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Último descarte</translation>
    </message>
    <message>
        <source>A win on the discard that follows the last draw.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vitória com o descarte que segue a última compra.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sete pares</translation>
    </message>
    <message>
        <source>Seven different pairs.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sete pares diferentes.</translation>
    </message>
    <message>
        <source>Three-suit chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows em três naipes</translation>
    </message>
    <message>
        <source>The same chow in all three suits. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>O mesmo chow nos três naipes. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>Full straight</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sequência completa</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Os chows 123, 456 e 789 de um naipe. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mão de pontas</translation>
    </message>
    <message>
        <source>A terminal or honour in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Um terminal ou honra em cada grupo e no par, com algum chow. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>All triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só trincas</translation>
    </message>
    <message>
        <source>Four triplets and a pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro trincas e um par.</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três trincas fechadas</translation>
    </message>
    <message>
        <source>Three triplets made with no tile of another player's, not even the winning one.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três trincas feitas sem peça de outro jogador, nem mesmo a vencedora.</translation>
    </message>
    <message>
        <source>Three-suit triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trincas em três naipes</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três kongs</translation>
    </message>
    <message>
        <source>Three kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três kongs, abertos ou fechados.</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três pequenos dragões</translation>
    </message>
    <message>
        <source>Two triplets of dragons and a pair of the third. The two triplets count as well.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Duas trincas de dragões e um par do terceiro. As duas trincas também contam.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Terminais e honras</translation>
    </message>
    <message>
        <source>Only ones, nines and honours.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só 1, 9 e honras.</translation>
    </message>
    <message>
        <source>Two twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows gêmeos duplos</translation>
    </message>
    <message>
        <source>Twin chows twice over, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows gêmeos duas vezes, em mão fechada.</translation>
    </message>
    <message>
        <source>Pure outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mão de pontas pura</translation>
    </message>
    <message>
        <source>A one or a nine in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Um 1 ou 9 em cada grupo e no par, com algum chow. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>Half flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Naipe semipuro</translation>
    </message>
    <message>
        <source>One suit and honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Um naipe e honras. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Naipe puro</translation>
    </message>
    <message>
        <source>One suit and no honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Um naipe, sem honras. Um han a menos com a mão aberta.</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Treze órfãos</translation>
    </message>
    <message>
        <source>One of every terminal and honour, and a second of any of them.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Um de cada terminal e honra, e mais um de qualquer deles.</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro trincas fechadas</translation>
    </message>
    <message>
        <source>Four triplets made with no tile of another player's. A discard may finish only the pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro trincas feitas sem peça de outro jogador. Um descarte só pode completar o par.</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três grandes dragões</translation>
    </message>
    <message>
        <source>Triplets of all three dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trincas dos três dragões.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro pequenos ventos</translation>
    </message>
    <message>
        <source>Three triplets of winds and a pair of the fourth.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Três trincas de ventos e um par do quarto.</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro grandes ventos</translation>
    </message>
    <message>
        <source>Triplets of all four winds.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trincas dos quatro ventos.</translation>
    </message>
    <message>
        <source>All honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só honras</translation>
    </message>
    <message>
        <source>Only winds and dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só ventos e dragões.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só terminais</translation>
    </message>
    <message>
        <source>Only ones and nines.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só 1 e 9.</translation>
    </message>
    <message>
        <source>All green</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tudo verde</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Só 2, 3, 4, 6 e 8 de Bambus e dragões Verdes.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nove portões</translation>
    </message>
    <message>
        <source>1112345678999 of one suit and any other tile of it, with no meld.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1112345678999 de um naipe e qualquer outra peça dele, sem grupo baixado.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro kongs</translation>
    </message>
    <message>
        <source>Four kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatro kongs, abertos ou fechados.</translation>
    </message>
    <message>
        <source>Blessing of heaven</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bênção do céu</translation>
    </message>
    <message>
        <source>The dealer wins with the tiles as dealt.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>A banca vence com a mão inicial.</translation>
    </message>
    <message>
        <source>Blessing of earth</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bênção da terra</translation>
    </message>
    <message>
        <source>Another player wins on the first draw, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Outro jogador vence na primeira compra, antes de qualquer chamada ou kong.</translation>
    </message>
    <message>
        <source>Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cada peça seguinte à de um indicador. Soma valor a uma mão com yaku, mas não é yaku.</translation>
    </message>
    <message>
        <source>Red five</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cinco vermelho</translation>
    </message>
    <message>
        <source>Each red five. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cada cinco vermelho. Soma valor a uma mão com yaku, mas não é yaku.</translation>
    </message>
    <message>
        <source>Hidden dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dora oculto</translation>
    </message>
    <message>
        <source>After riichi the tiles under the indicators are turned up, and point to more dora.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Após o riichi, as peças sob os indicadores são reveladas e apontam mais dora.</translation>
    </message>
    <message>
        <source>On the Road</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Pé na Estrada</translation>
    </message>
    <message>
        <source>Clear every level of a Journey chapter.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Conclua todas as fases de um capítulo da Jornada.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Céu Estrelado</translation>
    </message>
    <message>
        <source>Earn 200 stars on the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Ganhe 200 estrelas na Jornada.</translation>
    </message>
    <message>
        <source>Journey's End</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Fim da Jornada</translation>
    </message>
    <message>
        <source>Clear all 120 levels of the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Conclua as 120 fases da Jornada.</translation>
    </message>
    <message>
        <source>The Full Round</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Volta Completa</translation>
    </message>
    <message>
        <source>Clear 13 boards in one Arcade run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe 13 tabuleiros numa só partida de Arcade.</translation>
    </message>
    <message>
        <source>Cool Head</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Cabeça Fria</translation>
    </message>
    <message>
        <source>Clear three boards in one Frantic run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Limpe três tabuleiros numa partida no ritmo Frenético.</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds left</source>
        <extracomment>ui/connect/arcade/alarm.py</extracomment>
        <translation>
            <numerusform>Resta {n} segundo</numerusform>
            <numerusform>Restam {n} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear board after board before the bar runs out. Each pair adds a little time. A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint.</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Limpe um tabuleiro após o outro antes que a barra acabe. Cada par dá um pouco de tempo. Um tabuleiro travado é misturado ao custo de uma vida, e um limpo dá uma vida e uma dica.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>&amp;Resume My Run</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>&amp;Retomar partida</translation>
    </message>
    <message>
        <source>Which board of the run?</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Qual tabuleiro da partida?</translation>
    </message>
    <message numerus="yes">
        <source>{n} lives lost</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>
            <numerusform>{n} vida perdida</numerusform>
            <numerusform>{n} vidas perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>{pace}: {time} for the first board</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>{pace}: {time} para o primeiro tabuleiro</translation>
    </message>
    <message>
        <source>Time bar</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Barra de tempo</translation>
    </message>
    <message>
        <source>Lives</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tudo pronto?</translation>
    </message>
    <message>
        <source>End the run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>Its score so far will count.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Os pontos feitos até aqui vão contar.</translation>
    </message>
    <message>
        <source>End the run in progress?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Encerrar a partida em andamento?</translation>
    </message>
    <message>
        <source>&amp;End the Run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>&amp;Encerrar partida</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Bônus de tempo</translation>
    </message>
    <message>
        <source>You gain a life and a hint.
Next: {flow}, with {time} on the bar.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Você ganha uma vida e uma dica.
A seguir: {flow}, com {time} na barra.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tabuleiro {number} limpo!</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Próximo tabuleiro</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>O tempo acabou</translation>
    </message>
    <message>
        <source>No lives left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>As vidas acabaram</translation>
    </message>
    <message>
        <source>The run is over</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Fim da partida</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tabuleiros limpos</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Change pace</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Mudar ritmo</translation>
    </message>
    <message>
        <source>Clear a board to enter the top ten.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Limpe um tabuleiro para entrar no top 10.</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Jornada</translation>
    </message>
    <message numerus="yes">
        <source>{n} levels</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>
            <numerusform>{n} fase</numerusform>
            <numerusform>{n} fases</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Recorde {score}</translation>
    </message>
    <message>
        <source>Beat the time bar</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Vença a barra de tempo</translation>
    </message>
    <message>
        <source>&amp;Journey Map…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Mapa da &amp;Jornada…</translation>
    </message>
    <message>
        <source>&amp;Arcade…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Arcade…</translation>
    </message>
    <message>
        <source>120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. A clear without help gives two stars, and three if it also beats the par. Press J for the map.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>120 fases em oito capítulos, sem contagem regressiva. Concluir uma dá uma estrela e abre as duas seguintes. Sem ajuda, dá duas estrelas, e três se também bater o tempo-alvo. Aperte J para ver o mapa.</translation>
    </message>
    <message>
        <source>Blossom Valley</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Vale das Flores</translation>
    </message>
    <message>
        <source>The Stone Garden</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>O Jardim de Pedras</translation>
    </message>
    <message>
        <source>Falling Water</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Queda-d’Água</translation>
    </message>
    <message>
        <source>The Four Winds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Os Quatro Ventos</translation>
    </message>
    <message>
        <source>Turning Tides</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Virada da Maré</translation>
    </message>
    <message>
        <source>The Lantern Road</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>O Caminho das Lanternas</translation>
    </message>
    <message>
        <source>Crossing Currents</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Correntes Cruzadas</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Acima das Nuvens</translation>
    </message>
    <message>
        <source>Join two twins by a line with at most two bends.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Ligue duas gêmeas com uma linha de até duas curvas.</translation>
    </message>
    <message>
        <source>Stones never leave, and no line can cross one.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>As pedras nunca saem, e nenhuma linha pode cruzá-las.</translation>
    </message>
    <message>
        <source>After each pair, the tiles above fall down.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Após cada par, as peças de cima caem.</translation>
    </message>
    <message>
        <source>Tiles can slide any way: follow the arrows.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>As peças podem deslizar para qualquer lado: siga as setas.</translation>
    </message>
    <message>
        <source>Each half moves toward the middle, or away from it.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Cada metade se aproxima ou se afasta do meio.</translation>
    </message>
    <message>
        <source>Lines bend only once, but you can drag a tile to push its row or column.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>As linhas só fazem uma curva, mas você pode arrastar uma peça para empurrar sua fileira ou coluna.</translation>
    </message>
    <message>
        <source>The two halves slide past each other.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>As duas metades deslizam em sentidos opostos.</translation>
    </message>
    <message>
        <source>Tiles move up or down first, and then sideways.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>As peças primeiro sobem ou descem, e depois vão para o lado.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Start &amp;Over…</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Recomeçar…</translation>
    </message>
    <message>
        <source>Stars: {here} of {most_here} in this chapter, {total} of {most} in all</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Estrelas: {here} de {most_here} neste capítulo, {total} de {most} ao todo</translation>
    </message>
    <message>
        <source>Par {time}</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Alvo {time}</translation>
    </message>
    <message>
        <source>Locked: clear one of the two levels before it.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Bloqueada: conclua uma das duas fases anteriores.</translation>
    </message>
    <message>
        <source>All your stars will go, and the levels will lock again. This cannot be undone.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Você perderá todas as estrelas, e as fases serão bloqueadas de novo. Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Start the Journey over?</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Recomeçar a Jornada?</translation>
    </message>
    <message>
        <source>Start &amp;Over</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>the time to beat</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>In reach</source>
        <comment>stars</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Ao alcance</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Level not cleared</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Fase não concluída</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Level {number} cleared!</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Fase {number} concluída!</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Pró&amp;xima fase</translation>
    </message>
    <message>
        <source>One star. Clear it with no hint, undo or coach for the second.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Uma estrela. Para a segunda, conclua sem dica, sem desfazer e sem o treinador.</translation>
    </message>
    <message>
        <source>Two stars. Beat the par for the third.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Duas estrelas. Bata o tempo-alvo para a terceira.</translation>
    </message>
    <message>
        <source>Three stars: unaided, and within the par.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Três estrelas: sem ajuda e dentro do tempo-alvo.</translation>
    </message>
    <message>
        <source>You have reached the end of the Journey.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Você chegou ao fim da Jornada.</translation>
    </message>
    <message>
        <source>A new chapter is open: {name}.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Novo capítulo aberto: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/connect/journey/stars.py</extracomment>
        <translation>
            <numerusform>{n} estrela</numerusform>
            <numerusform>{n} estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>ui/connect/journey/trail.py</extracomment>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Calmo</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Frantic</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Frenético</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <comment>of the Journey</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Fase {number}</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tabuleiro {number}</translation>
    </message>
    <message>
        <source>Levels cleared</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Fases concluídas</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>With three stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Com três estrelas</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Recorde de pontos</translation>
    </message>
    <message>
        <source>Average score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Média de pontos</translation>
    </message>
    <message>
        <source>Most boards</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Mais tabuleiros</translation>
    </message>
    <message>
        <source>Connect race</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Corrida de Connect</translation>
    </message>
    <message>
        <source>No line can join these two as the board lies.</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Como o tabuleiro está, nenhuma linha liga estas duas.</translation>
    </message>
    <message>
        <source>Golden Week</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Semana de Ouro</translation>
    </message>
    <message>
        <source>Earn gold medals for seven days in a row.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Ganhe medalhas de ouro por sete dias seguidos.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Pau pra Toda Obra</translation>
    </message>
    <message>
        <source>Reach the goal in each of the seven kinds of challenge.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Atinja a meta em cada um dos sete tipos de desafio.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Lua Cheia</translation>
    </message>
    <message>
        <source>Earn a trophy, with a medal for every day of a month.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Ganhe um troféu, com uma medalha em cada dia de um mês.</translation>
    </message>
    <message>
        <source>Dailies</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Jogos do dia</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Em grupo</translation>
    </message>
    <message>
        <source>With friends and phones</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Com amigos e celulares</translation>
    </message>
    <message>
        <source>Play To&amp;gether</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jogar em &amp;grupo</translation>
    </message>
    <message>
        <source>Player&amp;s…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jogadores…</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Send a React&amp;ion…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>R&amp;eagir…</translation>
    </message>
    <message>
        <source>React</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Reagir</translation>
    </message>
    <message>
        <source>Lea&amp;ve</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Dei&amp;xar o grupo</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>&amp;Dailies…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jogos do &amp;dia…</translation>
    </message>
    <message>
        <source>Clear a daily to start a streak</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Vença um jogo do dia para iniciar uma série</translation>
    </message>
    <message>
        <source>{tile}, red</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{tile}, vermelho</translation>
    </message>
    <message numerus="yes">
        <source>Take {n} pairs in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Tire {n} par em {time}</numerusform>
            <numerusform>Tire {n} pares em {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take all the {suit} within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Tire todos os {suit} em até {n} par</numerusform>
            <numerusform>Tire todos os {suit} em até {n} pares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the golden tiles within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Tire as peças douradas em até {n} par</numerusform>
            <numerusform>Tire as peças douradas em até {n} pares</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <comment>above the bottom layer</comment>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Peças de cima</translation>
    </message>
    <message>
        <source>Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. A clear earns a gold medal, or a silver one if you had help on that deal.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>O Início traz os jogos do dia e um desafio, iguais para todos. Seu jogo em andamento fica esperando. Vencer dá uma medalha de ouro, ou de prata se você teve ajuda nesse jogo.</translation>
    </message>
    <message>
        <source>Taking pairs at random hardly ever clears this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Tirar pares ao acaso quase nunca vence este jogo.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <extracomment>ui/puzzle/race/arena.py</extracomment>
        <translation>Esperando os outros…</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Rival {number}</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Veloz</translation>
    </message>
    <message numerus="yes">
        <source>You took {n} pairs.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Você tirou {n} par.</numerusform>
            <numerusform>Você tirou {n} pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no pair that spoiled the board.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>O treinador não achou nenhum par que estragasse o tabuleiro.</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Limpo em {time}</translation>
    </message>
    <message>
        <source>Stuck</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Sem jogadas</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>
            <numerusform>{n} vitória</numerusform>
            <numerusform>{n} vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>The race ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>A corrida termina empatada</translation>
    </message>
    <message>
        <source>This board ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Este tabuleiro termina empatado</translation>
    </message>
    <message>
        <source>You win the race!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Você venceu a corrida!</translation>
    </message>
    <message>
        <source>You win this board!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Você venceu este tabuleiro!</translation>
    </message>
    <message>
        <source>{name} wins the race</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} vence a corrida</translation>
    </message>
    <message>
        <source>{name} wins this board</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} vence este tabuleiro</translation>
    </message>
    <message>
        <source>The first to clear the board wins.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Vence quem limpar o tabuleiro primeiro.</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle. The others race on.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Não restam pares nem misturas. Os outros seguem na corrida.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles were shuffled, at the cost of a life. {n} lives left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>As peças foram misturadas, ao custo de uma vida. Resta {n} vida.</numerusform>
            <numerusform>As peças foram misturadas, ao custo de uma vida. Restam {n} vidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It uses the network only when you play together. It is free software under the MIT licence.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Só usa a rede quando você joga em grupo. É software livre sob a licença MIT.</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Habilidade</translation>
    </message>
    <message>
        <source>KMahjongg layouts</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Layouts do KMahjongg</translation>
    </message>
    <message>
        <source>Export Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exportar layout</translation>
    </message>
    <message>
        <source>Exported as {name}.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exportado como {name}.</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>So&amp;litaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>&amp;Paciência</translation>
    </message>
    <message>
        <source>Show the c&amp;lock in Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Mostrar o re&amp;lógio na Paciência</translation>
    </message>
    <message>
        <source>Solitaire layouts</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Layouts de Paciência</translation>
    </message>
    <message>
        <source>Search by name, author or tile count</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Buscar por nome, autor ou nº de peças</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>All layouts</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Todos os layouts</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Not yet cleared</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Não concluído</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>layouts</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Meus layouts</translation>
    </message>
    <message>
        <source>Suggested</source>
        <comment>order</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Sugerida</translation>
    </message>
    <message>
        <source>By name</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Por nome</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Mais fáceis</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Mais difíceis</translation>
    </message>
    <message>
        <source>Fewest tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Menos peças</translation>
    </message>
    <message>
        <source>Most tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Mais peças</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>S&amp;ort:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Ordem:</translation>
    </message>
    <message>
        <source>Just imported</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Recém-importados</translation>
    </message>
    <message>
        <source>New Solitaire Game</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Novo jogo de Paciência</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Sor&amp;tear</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Criar…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>&amp;Keep…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Re&amp;nomear…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Arquivos…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Pasta…</translation>
    </message>
    <message>
        <source>Choose a layout.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Escolha um layout.</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} layouts?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>
            <numerusform>Remover {n} layout?</numerusform>
            <numerusform>Remover {n} layouts?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the layout “{name}”?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Remover o layout “{name}”?</translation>
    </message>
    <message>
        <source>Saved games and statistics are kept.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Os jogos salvos e as estatísticas são mantidos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Take free pairs</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Tire pares livres</translation>
    </message>
    <message>
        <source>Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left or its right side is open. Choose a blocked tile to see what must go first.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Limpe o layout tirando duas peças iguais por vez. Uma peça está livre quando não há nada sobre ela e o lado esquerdo ou o direito está aberto. Escolha uma peça bloqueada para ver o que precisa sair antes.</translation>
    </message>
    <message>
        <source>The ends are free</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>As pontas estão livres</translation>
    </message>
    <message>
        <source>Blocked on both sides</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Presa dos dois lados</translation>
    </message>
    <message>
        <source>Covered from above</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Coberta por cima</translation>
    </message>
    <message>
        <source>Tiles match when they are identical. Flowers and seasons are the exception:</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>As peças formam par quando são idênticas. Flores e estações são a exceção:</translation>
    </message>
    <message>
        <source>Any two flowers match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Quaisquer duas flores formam par</translation>
    </message>
    <message>
        <source>Any two seasons match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Quaisquer duas estações formam par</translation>
    </message>
    <message>
        <source>Twelve a game. Shows a pair that keeps the board winnable, if there is one.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Doze por jogo. Mostra um par que mantém a vitória possível, se houver.</translation>
    </message>
    <message>
        <source>Three a game. Restacks the tiles that are left so that they can be cleared.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Três por jogo. Reempilha as peças restantes de modo que haja solução.</translation>
    </message>
    <message>
        <source>Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Volta um par ou uma mistura, mas não devolve seleção, dica nem mistura.</translation>
    </message>
    <message>
        <source>There is no hurry. Your best is the fewest selections in a clear without any help; a perfect game has one selection for each tile.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Não há pressa. Seu recorde é o menor número de seleções numa vitória sem ajuda; um jogo perfeito tem uma seleção por peça.</translation>
    </message>
    <message>
        <source>Take a heap apart</source>
        <extracomment>ui/solitaire/home.py</extracomment>
        <translation>Desmonte uma pilha</translation>
    </message>
    <message>
        <source>Import Layouts</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importar layouts</translation>
    </message>
    <message>
        <source>Importing layouts…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importando layouts…</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Procurando arquivos…</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>What was refused, and why</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>O que foi recusado, e por quê</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Arquivos lidos: {done} de {total}</translation>
    </message>
    <message>
        <source>The import was stopped early.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>A importação foi interrompida.</translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicates were skipped.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} duplicata foi ignorada.</numerusform>
            <numerusform>{n} duplicatas foram ignoradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files or boards were refused:</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} arquivo ou tabuleiro foi recusado:</numerusform>
            <numerusform>{n} arquivos ou tabuleiros foram recusados:</numerusform>
        </translation>
    </message>
    <message>
        <source>No files were found.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Nenhum arquivo encontrado.</translation>
    </message>
    <message numerus="yes">
        <source>{n} layouts imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} layout importado</numerusform>
            <numerusform>{n} layouts importados</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout was imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Nenhum layout foi importado</translation>
    </message>
    <message>
        <source>A new symmetric layout for every seed. If you like one, keep it.</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Um novo layout simétrico a cada semente. Se gostar de um, guarde-o.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Surpreenda-me</translation>
    </message>
    <message>
        <source>{cleared} of {total} cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Concluídos: {cleared} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>Best: {n} selections</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>
            <numerusform>Recorde: {n} seleção</numerusform>
            <numerusform>Recorde: {n} seleções</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Peixe-anjo</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Aqueduto</translation>
    </message>
    <message>
        <source>Arena</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bolo de Aniversário</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Cactus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cacto</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Camelo</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Candelabro</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Cherries</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cerejas</translation>
    </message>
    <message>
        <source>Chess Knight</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cavalo de Xadrez</translation>
    </message>
    <message>
        <source>Clover</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trevo</translation>
    </message>
    <message>
        <source>Compass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bússola</translation>
    </message>
    <message>
        <source>Cottage</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chalé</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Crescent</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Meia-lua</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dinossauro</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Golfinho</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Libélula</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Eagle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Águia</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Endless Knot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nó Infinito</translation>
    </message>
    <message>
        <source>Envelope</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Envelope</translation>
    </message>
    <message>
        <source>Fan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Leque</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Disco Voador</translation>
    </message>
    <message>
        <source>Fortress</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cálice</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Grande Pirâmide</translation>
    </message>
    <message>
        <source>Great Wave</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Grande Onda</translation>
    </message>
    <message>
        <source>Greek Temple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Templo Grego</translation>
    </message>
    <message>
        <source>Guitar</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Violão</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Infinity</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Infinito</translation>
    </message>
    <message>
        <source>Iron Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Torre de Ferro</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Água-viva</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pipa</translation>
    </message>
    <message>
        <source>Koi</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Lily Pond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lago de Ninfeias</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Locomotiva</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lótus</translation>
    </message>
    <message>
        <source>Lucky Coin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Moeda da Sorte</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Folha de Bordo</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Portão da Lua</translation>
    </message>
    <message>
        <source>Motor Car</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Automóvel</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Music Notes</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Notas Musicais</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Carvalho</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Boi</translation>
    </message>
    <message>
        <source>Padlock</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cadeado</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Palace</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palácio</translation>
    </message>
    <message>
        <source>Palm</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palmeira</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Pebble</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Seixo</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fênix</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cata-vento</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nuvem de Chuva</translation>
    </message>
    <message>
        <source>Ram</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Carneiro</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragão Vermelho</translation>
    </message>
    <message>
        <source>Rice Bowl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tigela de Arroz</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Terraços de Arroz</translation>
    </message>
    <message>
        <source>River Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragão do Rio</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Veleiro</translation>
    </message>
    <message>
        <source>Scales</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Balança</translation>
    </message>
    <message>
        <source>Scissors</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tesoura</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tubarão</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Serpente</translation>
    </message>
    <message>
        <source>Snowman</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Boneco de Neve</translation>
    </message>
    <message>
        <source>Spade</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Espadas</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Óculos</translation>
    </message>
    <message>
        <source>Spiral</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Esquilo</translation>
    </message>
    <message>
        <source>Stag</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cervo</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escadaria</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Steamship</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Navio a Vapor</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Suspension Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ponte Pênsil</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Tapestry</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tapeçaria</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Teacup</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Xícara</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Temple Bell</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sino do Templo</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Três Picos</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cartola</translation>
    </message>
    <message>
        <source>Torii</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Torii</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Trident</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Troféu</translation>
    </message>
    <message>
        <source>Tulip</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tulipa</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Twin Pyramids</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pirâmides Gêmeas</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Guarda-chuva</translation>
    </message>
    <message>
        <source>Vase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Vaso</translation>
    </message>
    <message>
        <source>Volcano</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Vulcão</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Regador</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Poço dos Desejos</translation>
    </message>
    <message>
        <source>Surprise</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Surpresa</translation>
    </message>
    <message>
        <source>Difficulty {grade} of {most}</source>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dificuldade {grade} de {most}</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renomear layout</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>“{name}” is now among your own layouts.</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>“{name}” agora está entre os seus layouts.</translation>
    </message>
    <message>
        <source>Keep Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Guardar layout</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Click two matching tiles that are free: nothing on top, and the left or the right side open. Press New for other layouts.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Clique em duas peças iguais e livres: sem nada em cima e com a esquerda ou a direita aberta. Use Novo para outros layouts.</translation>
    </message>
    <message>
        <source>Play the classic Turtle</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Jogar a Tartaruga clássica</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Pares livres</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs cleared</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>{n} par tirado</numerusform>
            <numerusform>{n} pares tirados</numerusform>
        </translation>
    </message>
    <message>
        <source>End game</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Finalizar jogo</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Semente</translation>
    </message>
    <message>
        <source>The evening could not be saved. Export it to keep a copy.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Não foi possível salvar a sessão. Exporte-a para guardá-la.</translation>
    </message>
    <message>
        <source>Penalt&amp;y or liable player</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Penalidade ou responsável</translation>
    </message>
    <message>
        <source>Points lost to mistakes, per hand</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Pontos perdidos por mão em erros</translation>
    </message>
    <message>
        <source>Indicators: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Indicadores: {tiles}</translation>
    </message>
    <message>
        <source>Let the computer cover</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Deixar o computador jogar</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>The host's link</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Link do anfitrião</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>&amp;Entrar</translation>
    </message>
    <message>
        <source>&amp;Go on with the game that you were hosting</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>&amp;Continuar o jogo que você estava hospedando</translation>
    </message>
    <message>
        <source>Play together</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Jogar em grupo</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Seu &amp;nome:</translation>
    </message>
    <message>
        <source>Host a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Criar um jogo</translation>
    </message>
    <message>
        <source>Friends on your network join with a phone's browser or with this program.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Amigos na sua rede entram pelo navegador do celular ou por este programa.</translation>
    </message>
    <message>
        <source>Join a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Entrar num jogo</translation>
    </message>
    <message>
        <source>Type or paste the link that the host's screen shows.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Digite ou cole o link que aparece na tela do anfitrião.</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Corrida contra o computador</translation>
    </message>
    <message>
        <source>Clear the same board before your rivals do. No network is needed.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Limpe o mesmo tabuleiro antes dos rivais. Não precisa de rede.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>A conexão caiu. Tentando de novo…</translation>
    </message>
    <message>
        <source>Away: {names}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Ausentes: {names}</translation>
    </message>
    <message>
        <source>{name}: {reaction}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>{name}: {reaction}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Outro jogo</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Código QR do link</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Copiar lin&amp;k</translation>
    </message>
    <message>
        <source>&amp;Invite friends</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Con&amp;vidar amigos</translation>
    </message>
    <message>
        <source>Network address</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Endereço de rede</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or enter the link under Play Together.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Amigos na sua rede leem isto com o celular, ou digitam o link em Jogar em grupo.</translation>
    </message>
    <message>
        <source>Only you and the computer are playing. Friends on your network can join in.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Só você e o computador estão jogando. Amigos na sua rede podem entrar.</translation>
    </message>
    <message>
        <source>Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is on the same network. Guest Wi-Fi often keeps devices apart.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Ninguém apareceu? Libere o Mahjong Connect no firewall deste computador e veja se todos estão na mesma rede. O Wi-Fi de visitantes costuma isolar os aparelhos.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can reach it.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Este computador não está em nenhuma rede, então ninguém consegue acessá-lo.</translation>
    </message>
    <message>
        <source>You are in. The host will start the game.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Você entrou. O anfitrião vai iniciar o jogo.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Opções…</translation>
    </message>
    <message>
        <source>&amp;Add a computer player</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Adicionar jogador virtual</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds for a move</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>
            <numerusform>{n} segundo por jogada</numerusform>
            <numerusform>{n} segundos por jogada</numerusform>
        </translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Allo&amp;w hints</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Permitir &amp;dicas</translation>
    </message>
    <message>
        <source>I &amp;play too</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Eu &amp;também jogo</translation>
    </message>
    <message>
        <source>Otherwise this screen shows only what everyone may see.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Do contrário, esta tela só mostra o que todos podem ver.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Começar</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>End this game for everybody?</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Encerrar este jogo para todos?</translation>
    </message>
    <message>
        <source>&amp;End It</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>&amp;Encerrar</translation>
    </message>
    <message>
        <source>The host does not answer. Check the link, and that you are both on the same network. Trying again…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>O anfitrião não responde. Confira o link e se vocês estão na mesma rede. Tentando de novo…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Seat of {name}</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Assento de {name}</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name} entrou.</translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Dar o assento a quem chegar</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Face down</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Virada para baixo</translation>
    </message>
    <message>
        <source>You are invited to play.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Você recebeu um convite para jogar.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>This link is not complete. Scan the code on the host's screen.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Este link está incompleto. Leia o código na tela do anfitrião.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the screen before</comment>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Stay on this page for a rematch.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Fique nesta página para a revanche.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Hello!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Olá!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Boa jogada!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Deixa eu pensar…</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Valeu!</translation>
    </message>
    <message>
        <source>One more game?</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Mais uma?</translation>
    </message>
    <message>
        <source>One board</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Um tabuleiro</translation>
    </message>
    <message>
        <source>Best of {number}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Melhor de {number}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Computador: {level}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Assento livre</translation>
    </message>
    <message>
        <source>The computer is covering</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>O computador assumiu</translation>
    </message>
    <message>
        <source>Away</source>
        <comment>not connected</comment>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Hint ({left})</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Dica ({left})</translation>
    </message>
    <message>
        <source>Pairs cleared</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Pares tirados</translation>
    </message>
    <message>
        <source>Next layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Próximo layout</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Guardar este layout</translation>
    </message>
    <message>
        <source>Change setup</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Mudar opções</translation>
    </message>
    <message>
        <source>Game ended</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Jogo finalizado</translation>
    </message>
    <message>
        <source>A perfect game: not one selection wasted!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Jogo perfeito: nenhuma seleção desperdiçada!</translation>
    </message>
    <message>
        <source>A new best: your fewest selections here!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Novo recorde: seu menor número de seleções aqui!</translation>
    </message>
    <message numerus="yes">
        <source>Your best is {n} selections.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>Seu recorde é de {n} seleção.</numerusform>
            <numerusform>Seu recorde é de {n} seleções.</numerusform>
        </translation>
    </message>
    <message>
        <source>End this game?</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Finalizar este jogo?</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, free</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, camada {layer}, linha {row}, coluna {column}, peça livre</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, blocked</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, camada {layer}, linha {row}, coluna {column}, peça bloqueada</translation>
    </message>
    <message>
        <source>Solitaire race</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Corrida de Paciência</translation>
    </message>
    <message>
        <source>That tile is not free: it needs nothing on top, and its left or its right side open.</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Essa peça não está livre: não pode ter nada em cima, e a esquerda ou a direita deve estar aberta.</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Mahjong!</translation>
    </message>
    <message>
        <source>Win a hand at the table.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão na mesa.</translation>
    </message>
    <message>
        <source>Worth the Wait</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Valeu a Espera</translation>
    </message>
    <message>
        <source>Win a hand of 100 or more under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão de 100 ou mais nas regras Rápido, Tradicional ou Quatro rodadas.</translation>
    </message>
    <message>
        <source>The Limit</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>O Limite</translation>
    </message>
    <message>
        <source>Win a hand of 500 under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão de 500 nas regras Rápido, Tradicional ou Quatro rodadas.</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Quatro Ventos</translation>
    </message>
    <message>
        <source>Finish first, without a hint, in a game of wind rounds.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Termine em primeiro, sem dicas, numa partida com rodadas de vento.</translation>
    </message>
    <message>
        <source>Duel and Crowd</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Duelo e Multidão</translation>
    </message>
    <message>
        <source>Win a Quick hand at a table of two, and at a table of six.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão do Rápido numa mesa de dois e numa de seis.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Viajante</translation>
    </message>
    <message>
        <source>Win a hand under three different rule sets.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão em três conjuntos de regras diferentes.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Cidadão do Mundo</translation>
    </message>
    <message>
        <source>Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vença uma mão em cada uma das regras: Hong Kong, Clássico, Oficial Chinês e Riichi.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Formatura</translation>
    </message>
    <message>
        <source>Finish every lesson of the course for beginners.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Conclua todas as lições do curso para iniciantes.</translation>
    </message>
    <message>
        <source>Well Drilled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Bem Treinado</translation>
    </message>
    <message>
        <source>Give 100 right answers in the drills.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Acerte 100 respostas nos exercícios.</translation>
    </message>
    <message>
        <source>Ten in a Row</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Dez Seguidas</translation>
    </message>
    <message>
        <source>Give ten right answers in a row in one drill.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Acerte dez respostas seguidas em um exercício.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Your best hand:</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Sua melhor mão:</translation>
    </message>
    <message>
        <source>Hands
won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Mãos
vencidas</translation>
    </message>
    <message>
        <source>Average
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Média de
pontos</translation>
    </message>
    <message>
        <source>Best
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Melhor
placar</translation>
    </message>
    <message>
        <source>Best
hand</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Melhor
mão</translation>
    </message>
    <message>
        <source>Hands won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Mãos vencidas</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Mostrar o &amp;guia</translation>
    </message>
    <message>
        <source>Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Score &amp;Calculator…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>&amp;Calculadora de pontos…</translation>
    </message>
    <message>
        <source>Score Calculator</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>Calculadora de pontos</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Regras:</translation>
    </message>
    <message>
        <source>As te&amp;xt:</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Em te&amp;xto:</translation>
    </message>
    <message>
        <source>Type or paste the hand, with melds in brackets and the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Digite ou cole a mão, com os grupos baixados entre colchetes e a peça vencedora por último.</translation>
    </message>
    <message>
        <source>Winning &amp;tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Peça vencedora:</translation>
    </message>
    <message>
        <source>&amp;Won:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Vitória:</translation>
    </message>
    <message>
        <source>&amp;Seat wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Vento do &amp;assento:</translation>
    </message>
    <message>
        <source>R&amp;ound wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Vento da r&amp;odada:</translation>
    </message>
    <message>
        <source>A click on a tile adds:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Clicar numa peça adiciona:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Limpar</translation>
    </message>
    <message>
        <source>Remove {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Remover {tiles}</translation>
    </message>
    <message>
        <source>The hand appears here. Click a tile in it to take it out again.</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>A mão aparece aqui. Clique numa peça dela para retirá-la.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles. Add the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Adicione mais {n} peça. A vencedora vem por último.</numerusform>
            <numerusform>Adicione mais {n} peças. A vencedora vem por último.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pung</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Pung</translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong fechado</translation>
    </message>
    <message>
        <source>Kong</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message>
        <source>On a discard</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Com um descarte</translation>
    </message>
    <message>
        <source>On a tile from the wall</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Com peça do muro</translation>
    </message>
    <message>
        <source>New Table Game</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nova partida de mesa</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Todas as &amp;opções</translation>
    </message>
    <message>
        <source>Another seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Outra semente</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Jogadores:</translation>
    </message>
    <message>
        <source>{seat}:</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>{seat}:</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>of a game</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mão</translation>
    </message>
    <message>
        <source>You chose</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Sua escolha</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>The points given up on average, judged on what you could see</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Os pontos perdidos em média, com base no que você podia ver</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Suas decisões mais caras</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Avaliando suas decisões…</translation>
    </message>
    <message>
        <source>The expert finds nothing to improve in this hand.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>O especialista não vê nada a melhorar nesta mão.</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>As peças foram distribuídas.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Melhor: {move}</translation>
    </message>
    <message>
        <source>You chose: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Você escolheu: {move}.</translation>
    </message>
    <message>
        <source>A sound choice: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Boa escolha: {move}.</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mão {number}</translation>
    </message>
    <message>
        <source>Standings</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>{wind} {number}</source>
        <comment>a deal, as in East 2</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{wind} {number}</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Chame, pegue ou compre do muro.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, or pass.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Chame ou passe.</translation>
    </message>
    <message>
        <source>Your turn. You may declare riichi, or just discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua vez. Você pode declarar riichi ou só descartar.</translation>
    </message>
    <message>
        <source>Your turn. You may call this hand off, or play on with a discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua vez. Você pode anular esta mão ou seguir com um descarte.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile to discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua vez. Escolha uma peça para descartar.</translation>
    </message>
    <message>
        <source>First answer the tile on offer, with one of the buttons.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Primeiro responda à peça oferecida, com um dos botões.</translation>
    </message>
    <message>
        <source>Ready: {seats}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Mão pronta: {seats}.</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você venceu a partida!</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você divide o primeiro lugar!</translation>
    </message>
    <message>
        <source>{seat} wins the game</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} vence a partida</translation>
    </message>
    <message>
        <source>The game ends in a tie</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>A partida termina empatada</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of {n} hands.</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>
            <numerusform>Você venceu {won} de {n} mão.</numerusform>
            <numerusform>Você venceu {won} de {n} mãos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the scores after each hand</source>
        <extracomment>ui/table/dialogs/standings.py</extracomment>
        <translation>Gráfico do placar após cada mão</translation>
    </message>
    <message>
        <source>&amp;Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Ma&amp;hjong de Mesa</translation>
    </message>
    <message>
        <source>Teach me</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Quero aprender</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Na mesa</translation>
    </message>
    <message>
        <source>Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mahjong de Mesa</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Muito lento</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Muito rápido</translation>
    </message>
    <message>
        <source>&amp;Pace of the other players:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>&amp;Ritmo dos outros jogadores:</translation>
    </message>
    <message>
        <source>Show the &amp;guide to my hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mostrar o &amp;guia da minha mão</translation>
    </message>
    <message>
        <source>Four sets and a pair</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Quatro grupos e um par</translation>
    </message>
    <message>
        <source>A winning hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Uma mão vencedora</translation>
    </message>
    <message>
        <source>Chow: three in a row in one suit</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Chow: três seguidas de um naipe</translation>
    </message>
    <message>
        <source>Pung: three alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Pung: três iguais</translation>
    </message>
    <message>
        <source>Kong: four alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong: quatro iguais</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Há quatro de cada peça. Três naipes vão de 1 a 9. Ventos e dragões são as honras, e não formam chows. Honras, 1 e 9 são as peças maiores, e valem mais que as outras, as simples.</translation>
    </message>
    <message>
        <source>Winds: East, South, West, North</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ventos: Leste, Sul, Oeste, Norte</translation>
    </message>
    <message>
        <source>Dragons: white, green, red</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dragões: branco, verde, vermelho</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to discard it. Play passes to the right, and nobody hurries you.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Sua peça é comprada para você e fica separada à direita. Clique numa peça para levantá-la, e de novo para descartá-la. A vez passa para a direita, e ninguém apressa você.</translation>
    </message>
    <message>
        <source>Claiming a discard</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Chamando um descarte</translation>
    </message>
    <message>
        <source>When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come before a chow.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Quando um descarte completa um grupo ou a sua mão, aparecem botões acima das suas peças. O grupo chamado é baixado: fica aberto e não pode mudar. A vitória tem prioridade sobre pung e kong, e estes, sobre o chow.</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mahjong!</translation>
    </message>
    <message>
        <source>Win with anybody's discard, or with the tile that you have drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vença com o descarte de qualquer um, ou com a peça que você comprou.</translation>
    </message>
    <message>
        <source>Pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pung</translation>
    </message>
    <message>
        <source>From anybody, if you hold two like it. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De qualquer um, se você tiver duas iguais. Depois você descarta.</translation>
    </message>
    <message>
        <source>Kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message>
        <source>From anybody, if you hold three like it. In your turn you may also lay down four alike, or add to a melded pung. You draw a replacement.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De qualquer um, se você tiver três iguais. Na sua vez, também pode baixar quatro iguais ou completar um pung aberto. Você compra uma reposição.</translation>
    </message>
    <message>
        <source>Chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chow</translation>
    </message>
    <message>
        <source>Only from the player before you. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Só de quem joga antes de você. Depois você descarta.</translation>
    </message>
    <message>
        <source>Review a &amp;Riichi Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Revisar registro de &amp;Riichi…</translation>
    </message>
    <message>
        <source>Export as an m&amp;jai Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Expor&amp;tar registro mjai…</translation>
    </message>
    <message>
        <source>&amp;Learn Table Mahjong…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Aprender &amp;Mahjong de Mesa…</translation>
    </message>
    <message>
        <source>Score Pa&amp;d…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>&amp;Bloco de pontos…</translation>
    </message>
    <message>
        <source>Riichi logs in mjai</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Registros de Riichi em mjai</translation>
    </message>
    <message>
        <source>Export as an mjai Log</source>
        <extracomment>ui/table/dialogs/export.py</extracomment>
        <translation>Exportar registro mjai</translation>
    </message>
    <message>
        <source>Red fives:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Cincos vermelhos:</translation>
    </message>
    <message>
        <source>A {tile} is red</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Um {tile} é vermelho</translation>
    </message>
    <message>
        <source>Use This Hand</source>
        <extracomment>ui/table/dialogs/hand_entry/dialog.py</extracomment>
        <translation>Usar esta mão</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles, counting a kong as three.</source>
        <extracomment>ui/table/dialogs/hand_entry/draft.py</extracomment>
        <translation>Uma mão que não venceu tem 13 peças, contando cada kong como três.</translation>
    </message>
    <message>
        <source>Chow</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Chow</translation>
    </message>
    <message>
        <source>Dora indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Indicador de dora</translation>
    </message>
    <message>
        <source>Ura indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Indicador de ura</translation>
    </message>
    <message>
        <source>The set was claimed</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>O grupo foi chamado</translation>
    </message>
    <message>
        <source>Click the chow's lowest tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Clique na menor peça do chow:</translation>
    </message>
    <message>
        <source>Dora</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Dora</translation>
    </message>
    <message>
        <source>Ura</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Ura</translation>
    </message>
    <message>
        <source>Remove the indicator {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Remover o indicador {tiles}</translation>
    </message>
    <message>
        <source>This hand was won on a discard, so it cannot be self-drawn.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Esta mão venceu com um descarte, então não pode ser por compra.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Adicione mais {n} peça.</numerusform>
            <numerusform>Adicione mais {n} peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its score if it did not win. Otherwise, add the winning tile.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Esta é a pontuação se ela não venceu. Se venceu, adicione a peça vencedora.</translation>
    </message>
    <message>
        <source>House Rules</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Thursday club</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Clube de quinta</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Excluir</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>save under this name</comment>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Com &amp;base em:</translation>
    </message>
    <message>
        <source>Other house rules have this name already.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Já existem regras da casa com este nome.</translation>
    </message>
    <message>
        <source>Give them a name, and they are offered in New Game, the calculator and the score pad.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Dê um nome a elas, e elas aparecem em Novo jogo, na calculadora e no bloco de pontos.</translation>
    </message>
    <message>
        <source>Delete the house rules "{name}"?</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Excluir as regras da casa "{name}"?</translation>
    </message>
    <message>
        <source>Games and evenings that use them stay as they are.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>As partidas e sessões que as usam ficam como estão.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Review a Riichi Log</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Revisar registro de Riichi</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Quem revisar</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Began as</source>
        <comment>a wind</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Começou como</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Posição</translation>
    </message>
    <message numerus="yes">
        <source>{n} hands</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>
            <numerusform>{n} mão</numerusform>
            <numerusform>{n} mãos</numerusform>
        </translation>
    </message>
    <message>
        <source>The log stops before the game ends. Its whole hands can be reviewed.</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>O registro para antes do fim da partida. As mãos completas podem ser revisadas.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Whose play do you want to review?</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Você quer revisar as jogadas de quem?</translation>
    </message>
    <message>
        <source>These rules are for four players.</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Estas regras são para quatro jogadores.</translation>
    </message>
    <message>
        <source>Choose Quick, for two to six</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Escolher Rápido, para dois a seis</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Regras da &amp;casa…</translation>
    </message>
    <message>
        <source>&amp;Your own:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>S&amp;uas regras:</translation>
    </message>
    <message>
        <source>Level of {seat}</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nível de {seat}</translation>
    </message>
    <message>
        <source>O&amp;thers:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Ou&amp;tros:</translation>
    </message>
    <message>
        <source>All &amp;rule sets</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Todas as &amp;regras</translation>
    </message>
    <message>
        <source>Choose house rules</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Escolher regras da casa</translation>
    </message>
    <message>
        <source>None yet: change the options, and name them</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nenhuma ainda: mude as opções e dê um nome</translation>
    </message>
    <message>
        <source>Hands weighed</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mãos avaliadas</translation>
    </message>
    <message>
        <source>Weighing hands: %v of %m</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Avaliando mãos: %v de %m</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Jogar a partir daqui</translation>
    </message>
    <message>
        <source>As practice, which counts for nothing</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Como treino, sem valer nada</translation>
    </message>
    <message>
        <source>Points lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Pontos perdidos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>{cost} lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Perda: {cost}</translation>
    </message>
    <message>
        <source>You chose: {move}. On average that loses {cost} points.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Você escolheu: {move}. Em média, isso perde {cost} pontos.</translation>
    </message>
    <message numerus="yes">
        <source>{sound} of {n} decisions sound</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>
            <numerusform>Boas decisões: {sound} de {n}</numerusform>
            <numerusform>Boas decisões: {sound} de {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} points lost in all</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>{cost} pontos perdidos ao todo</translation>
    </message>
    <message>
        <source>The score of each hand</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>A pontuação de cada mão</translation>
    </message>
    <message>
        <source>Daily hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mão do dia</translation>
    </message>
    <message>
        <source>Logs are reviewed one at a time. This is {name}.</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Os registros são revisados um por vez. Este é {name}.</translation>
    </message>
    <message>
        <source>In my language</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>No meu idioma</translation>
    </message>
    <message>
        <source>In romanised Japanese</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Em japonês romanizado</translation>
    </message>
    <message>
        <source>&amp;Riichi terms:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>&amp;Termos de Riichi:</translation>
    </message>
    <message>
        <source>Show the &amp;wall being built and broken, under traditional rules</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mostrar o &amp;muro sendo erguido e aberto, nas regras tradicionais</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Scoring and patterns</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Pontuação e padrões</translation>
    </message>
    <message>
        <source>You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a pair. The quickest way to learn is Learn Table Mahjong, in the Help menu.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Você tem 13 peças. A cada vez, compra uma e descarta outra, até que a 14ª forme quatro grupos e um par. O jeito mais rápido de começar é Aprender Mahjong de Mesa, no menu Ajuda.</translation>
    </message>
    <message>
        <source>If a tile that somebody adds to a pung completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Se a peça que alguém junta a um pung completa sua mão, você pode pegá-la e vencer.</translation>
    </message>
    <message>
        <source>If the tile of a kong that somebody declares completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Se a peça de um kong que alguém declara completa sua mão, você pode pegá-la e vencer.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Roubo do kong</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Take the discard of the player before you into your hand instead of drawing.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Em vez de comprar, leve para a mão o descarte de quem joga antes de você.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they are laid aside and replaced at once.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Flores e estações são peças bônus: ficam de lado e são repostas na hora.</translation>
    </message>
    <message>
        <source>Under these rules</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nestas regras</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ajuda durante o jogo</translation>
    </message>
    <message>
        <source>The expert's move, and the reason for it.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>A jogada do especialista, e o motivo.</translation>
    </message>
    <message>
        <source>How far you are from a win. Point at a tile to see which draws would help.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Quanto falta para vencer. Aponte para uma peça para ver quais compras ajudariam.</translation>
    </message>
    <message>
        <source>Replay a finished hand face up, with your costliest decisions first.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Reveja uma mão terminada com as peças abertas, começando pelas decisões mais caras.</translation>
    </message>
    <message>
        <source>After each hand the deal passes to the right.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Após cada mão, a banca passa para a direita.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>A banca passa para a direita, a menos que tenha vencido.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won or nobody has.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>A banca passa para a direita, a menos que tenha vencido ou haja empate.</translation>
    </message>
    <message>
        <source>The same player deals every hand.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>O mesmo jogador é a banca em todas as mãos.</translation>
    </message>
    <message>
        <source>The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same order, and each lasts until everybody has dealt.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>O assento da banca é o Leste, e à direita seguem Sul, Oeste e Norte. As rodadas têm a mesma ordem, e cada uma dura até todos terem sido banca.</translation>
    </message>
    <message numerus="yes">
        <source>The last {n} tiles of the wall are never drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>
            <numerusform>Fica sempre {n} peça no fim do muro, sem ser comprada.</numerusform>
            <numerusform>As últimas {n} peças do muro nunca são compradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, no score changes.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Se o muro acabar antes de alguém vencer, o placar não muda.</translation>
    </message>
    <message>
        <source>All discards go into one row, which is turned face down at 12. Hint and Guide remember them.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Todos os descartes vão para uma fileira, que é virada ao chegar a 12. A Dica e o Guia se lembram deles.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won, or is ready when the wall runs out.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>A banca passa para a direita, a menos que tenha vencido ou esteja com a mão pronta quando o muro acabar.</translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, those who are not ready pay those who are.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Se o muro acabar antes de alguém vencer, quem não está pronto paga a quem está.</translation>
    </message>
    <message>
        <source>A concealed kong lies face down, and the others do not learn which tile it is.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>O kong fechado fica virado para baixo, e os outros não sabem qual é a peça.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Banca</translation>
    </message>
    <message>
        <source>Seat and round winds</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ventos do assento e da rodada</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Mão empatada</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>of the wall</comment>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Forced kongs</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kongs obrigatórios</translation>
    </message>
    <message>
        <source>Under these rules, four alike must be laid down as a kong.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nestas regras, quatro peças iguais devem ser baixadas como kong.</translation>
    </message>
    <message>
        <source>Shared row</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Fileira comum</translation>
    </message>
    <message>
        <source>From hand to hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De uma mão para outra</translation>
    </message>
    <message>
        <source>Build a winning hand</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Monte uma mão vencedora</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Pontos: {score}</translation>
    </message>
    <message>
        <source>Best hand</source>
        <extracomment>ui/table/overview.py</extracomment>
        <translation>Melhor mão</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Semente {seed}</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Passo {step} de {steps}</translation>
    </message>
    <message>
        <source>Next hand</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Próxima mão</translation>
    </message>
    <message>
        <source>Final placings</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Classificação final</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Jogar de verdade</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Folha de pontos</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Ver a mesa</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Tecla: {key}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a tile</comment>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Comprar</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>
            <numerusform>resta {n}</numerusform>
            <numerusform>restam {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{total} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{total} se comprada</translation>
    </message>
    <message>
        <source>You can win now! Choose Mahjong, or repeat your move to give up the win.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Você já pode vencer! Escolha Mahjong, ou repita a jogada para abrir mão da vitória.</translation>
    </message>
    <message>
        <source>{face} raised. Choose it again to discard it.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Peça levantada: {face}. Escolha-a de novo para descartar.</translation>
    </message>
    <message>
        <source>Point at a tile to see what would help without it</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Aponte para uma peça para ver o que ajudaria sem ela</translation>
    </message>
    <message>
        <source>Without {face}: {useful}</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Sem {face}: {useful}</translation>
    </message>
    <message>
        <source>{face}, just drawn</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, peça recém-comprada</translation>
    </message>
    <message>
        <source>{face}, tile {place} of {count}</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, peça {place} de {count}</translation>
    </message>
    <message>
        <source>{seat} gets the tile: a pung or a kong comes first.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} fica com a peça: pung e kong têm prioridade.</translation>
    </message>
    <message>
        <source>Another player wins on the same tile, and is earlier in turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Outro jogador vence com a mesma peça e joga antes.</translation>
    </message>
    <message>
        <source>Another player wins on that tile, which comes before your claim.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Outro jogador vence com essa peça, o que tem prioridade sobre a sua chamada.</translation>
    </message>
    <message>
        <source>Declare Mahjong</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Declarar Mahjong</translation>
    </message>
    <message>
        <source>Chow: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Chow: {tiles}</translation>
    </message>
    <message>
        <source>Discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Descartar {face}</translation>
    </message>
    <message>
        <source>Pung: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pung: {face}</translation>
    </message>
    <message>
        <source>Kong: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Kong: {face}</translation>
    </message>
    <message>
        <source>Pick up {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pegar {face}</translation>
    </message>
    <message numerus="yes">
        <source>That leaves you one tile from a win, and {n} unseen tiles complete the hand.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Assim falta uma peça para vencer, e {n} peça não vista completa a mão.</numerusform>
            <numerusform>Assim falta uma peça para vencer, e {n} peças não vistas completam a mão.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a little slower, but a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>É um pouco mais lento, mas a vitória valeria cerca de {score}.</translation>
    </message>
    <message>
        <source>Your hand is complete, and scores {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Sua mão está completa e vale {score}.</translation>
    </message>
    <message>
        <source>You could win now, but a much better hand is likely: about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Você poderia vencer agora, mas é provável uma mão bem melhor: cerca de {score}.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Não há outra jogada.</translation>
    </message>
    <message>
        <source>It brings you an extra tile from the wall.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Isso rende uma peça extra do muro.</translation>
    </message>
    <message>
        <source>Another discard leaves more good draws now, but this hand is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Outro descarte deixa mais compras boas agora, mas esta mão é mais fácil de completar.</translation>
    </message>
    <message>
        <source>Somebody may be close to a win, and this tile is less likely to give it to them.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Alguém pode estar perto de vencer, e esta peça tem menos chance de entregar a vitória.</translation>
    </message>
    <message>
        <source>It brings you a tile nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Isso deixa você uma peça mais perto da vitória.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but leaves a hand that is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Isso não adianta a mão, mas a deixa mais fácil de completar.</translation>
    </message>
    <message>
        <source>It makes the hand worth more: a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Isso valoriza a mão: a vitória valeria cerca de {score}.</translation>
    </message>
    <message>
        <source>Taking it would bring you no nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pegá-la não aproximaria você da vitória.</translation>
    </message>
    <message>
        <source>Your hand is worth more while it stays concealed.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Sua mão vale mais enquanto estiver fechada.</translation>
    </message>
    <message>
        <source>Your hand is worth more without it: a win would score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Sua mão vale mais sem ela: a vitória valeria cerca de {score}.</translation>
    </message>
    <message>
        <source>Taking it would leave a hand that is harder to finish, or less safe.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pegá-la deixaria a mão mais difícil de completar, ou menos segura.</translation>
    </message>
    <message>
        <source>Your hand is complete</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Sua mão está completa</translation>
    </message>
    <message>
        <source>Ready: one tile from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pronta: a uma peça da vitória</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>A {n} peça da vitória</numerusform>
            <numerusform>A {n} peças da vitória</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} peça não vista vence</numerusform>
            <numerusform>{n} peças não vistas vencem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles help</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} peça não vista ajuda</numerusform>
            <numerusform>{n} peças não vistas ajudam</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A step back: {n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Um passo atrás: a {n} peça da vitória</numerusform>
            <numerusform>Um passo atrás: a {n} peças da vitória</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes an extra draw to get back to where you are</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>será preciso uma compra a mais para voltar aonde você está</translation>
    </message>
    <message>
        <source>{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}: {unseen} por aparecer, vale {claimed}, ou {drawn} se comprada</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Aí está o 6 de Bambus! Você pode vencer com o descarte de qualquer um. Escolha Mahjong.</translation>
    </message>
    <message>
        <source>The hand has no yaku, and a win needs one. Dora do not count.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>A mão não tem yaku, e é preciso um. Dora não conta.</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons and drills</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Lições e exercícios</translation>
    </message>
    <message>
        <source>Score pad</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Bloco de pontos</translation>
    </message>
    <message>
        <source>Keep the score at a real table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Anote o placar de uma mesa real</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Win it at the table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Vença-a na mesa</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>ui/table/logs.py</extracomment>
        <translation>Lendo {name}…</translation>
    </message>
    <message>
        <source>Score Pad</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Bloco de pontos</translation>
    </message>
    <message>
        <source>Hands so far. Choose one to correct it.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Mãos até aqui. Escolha uma para corrigir.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Sessão</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the deals of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Mãos</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>&amp;New Evening…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Nova sessão…</translation>
    </message>
    <message>
        <source>&amp;Earlier Evenings…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Sessões &amp;anteriores…</translation>
    </message>
    <message>
        <source>Names and &amp;Rules…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Nomes e &amp;regras…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Exportar como &amp;CSV…</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>one deal of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Mão</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Corrigir a mão {number}</translation>
    </message>
    <message>
        <source>The hand in one line</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>A mão em uma linha</translation>
    </message>
    <message>
        <source>Or type: {example}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Ou digite: {example}</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Corrigir</translation>
    </message>
    <message>
        <source>&amp;Note It</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Anotar</translation>
    </message>
    <message>
        <source>&amp;Strike Out</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Riscar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The tiles of {name}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>As peças de {name}</translation>
    </message>
    <message>
        <source>Evenings</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Sessões</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a button</comment>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete this evening?</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Excluir esta sessão?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Quem venceu?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>From whom?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>De quem?</translation>
    </message>
    <message>
        <source>The wall</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Do muro</translation>
    </message>
    <message>
        <source>How the hand ended</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Como a mão terminou</translation>
    </message>
    <message>
        <source>Who earned it?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Quem ganhou?</translation>
    </message>
    <message>
        <source>Who was ready?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Quem estava pronto?</translation>
    </message>
    <message>
        <source>Who put down a stick?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Quem pôs um palito?</translation>
    </message>
    <message>
        <source>Penalt&amp;y</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Penalidade</translation>
    </message>
    <message>
        <source>Who is liable for feeding the hand?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Quem é responsável por alimentar a mão?</translation>
    </message>
    <message>
        <source>Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Menos para quem paga, mais para quem recebe. Sem vencedor escolhido, a banca não muda.</translation>
    </message>
    <message>
        <source>Penalty for {name}</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Penalidade de {name}</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Sem vencedor</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Penalidade</translation>
    </message>
    <message>
        <source>{name}, {value}, from {giver}</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, de {giver}</translation>
    </message>
    <message>
        <source>{name}, {value}, self-drawn</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, por compra</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Ninguém paga.</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>rank in a game</comment>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Names and Rules</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nomes e regras</translation>
    </message>
    <message>
        <source>New Evening</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nova sessão</translation>
    </message>
    <message>
        <source>&amp;Draw for Seats</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>&amp;Sortear assentos</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>Next to deal</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Próxima banca</translation>
    </message>
    <message>
        <source>First dealer</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Primeira banca</translation>
    </message>
    <message>
        <source>Final scores</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Placar final</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Banca: {name}</translation>
    </message>
    <message numerus="yes">
        <source>{n} counters</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} contador</numerusform>
            <numerusform>{n} contadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sticks on the table</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} palito na mesa</numerusform>
            <numerusform>{n} palitos na mesa</numerusform>
        </translation>
    </message>
    <message>
        <source>Place {place}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>{place}º lugar</translation>
    </message>
    <message>
        <source>The evening goes to {names}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>A sessão é de {names}</translation>
    </message>
    <message>
        <source>Any hand can still be corrected: choose it in the list.</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Qualquer mão ainda pode ser corrigida: escolha-a na lista.</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <comment>enter a hand's tiles</comment>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Peças…</translation>
    </message>
    <message>
        <source>Enter the tiles</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Informar as peças</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Junte quatro grupos e um par. Clique duas vezes numa peça para descartá-la. Lições curtas ensinam o resto.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Take &amp;Back a Move, as Practice</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>&amp;Desfazer jogada, como treino</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing. Your real game waits under My game.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Isto é um treino e não vale nada. Sua partida real espera em Meu jogo.</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Isto é um treino e não vale nada.</translation>
    </message>
    <message>
        <source>This game has no deal code. Save As makes a file of it.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Esta partida não tem código. Use Salvar como para gravá-la em arquivo.</translation>
    </message>
    <message>
        <source>The patterns</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Os padrões</translation>
    </message>
    <message>
        <source>In each example, melds lie apart on the left, and the winning tile has a frame.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Em cada exemplo, os grupos baixados ficam à esquerda, e a peça vencedora tem moldura.</translation>
    </message>
    <message>
        <source>Find a pattern</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Buscar um padrão</translation>
    </message>
    <message>
        <source>No pattern has these words.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Nenhum padrão tem essas palavras.</translation>
    </message>
    <message>
        <source>Not counted besides: {patterns}.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Não se soma com: {patterns}.</translation>
    </message>
    <message>
        <source>Example: {tiles}</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Exemplo: {tiles}</translation>
    </message>
    <message>
        <source>Dora indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Indicadores de dora</translation>
    </message>
    <message>
        <source>Ura indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Indicadores de ura</translation>
    </message>
    <message numerus="yes">
        <source>tiles left</source>
        <extracomment>ui/table/scene/centre.py</extracomment>
        <translation>
            <numerusform>peça</numerusform>
            <numerusform>peças</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are shuffled and built into a wall, two high.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>As peças são misturadas e formam um muro de dois andares.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. The highest are tied, and throw again.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jogador lança um dado para escolher a banca. Os mais altos empatam e lançam de novo.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. Yours is the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jogador lança um dado para escolher a banca. O seu é o mais alto.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. {seat} throws the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jogador lança um dado para escolher a banca. {seat} tira o mais alto.</translation>
    </message>
    <message>
        <source>The stack at the break is lifted onto the end of the wall. These are the loose tiles.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>A pilha da abertura é posta sobre o fim do muro. Estas são as peças soltas.</translation>
    </message>
    <message>
        <source>The dealer throws {total}. Counting round to the right, that picks this side of the wall.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>A banca tira {total}. Contando para a direita, isso escolhe este lado do muro.</translation>
    </message>
    <message>
        <source>The dice show {total}, so the wall is broken after that many stacks.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Os dados marcam {total}, então o muro é aberto após esse número de pilhas.</translation>
    </message>
    <message>
        <source>Each player takes four tiles three times, and then one. The dealer takes one more.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jogador pega quatro peças três vezes, e depois uma. A banca pega mais uma.</translation>
    </message>
    <message>
        <source>With your red five</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Com seu cinco vermelho</translation>
    </message>
    <message>
        <source>&amp;Pass everything this hand, except a win</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>&amp;Passar tudo nesta mão, menos a vitória</translation>
    </message>
    <message>
        <source>&amp;Sort my tiles</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>&amp;Ordenar minhas peças</translation>
    </message>
    <message>
        <source>Passing all</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Passando tudo</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>at the table</comment>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Complete, but not worth enough</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Completa, mas vale pouco</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>three tiles that go together</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>two tiles alike</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Part-set</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Special hand</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Mão especial</translation>
    </message>
    <message>
        <source>Spare</source>
        <comment>tiles that go with nothing</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Avulsas</translation>
    </message>
    <message>
        <source>Chance that it gives away a win: {chance}</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Risco de entregar a vitória: {chance}</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>a tile to discard</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Segura</translation>
    </message>
    <message>
        <source>Your call</source>
        <comment>to claim a tile or pass</comment>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Você decide</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you declare. Grey ones would not leave you ready.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Escolha a peça a descartar ao declarar. As cinzas não deixariam a mão pronta.</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>a player's turn</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Bonus</source>
        <comment>flowers and seasons</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>{step} Click to skip.</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>{step} Clique para pular.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Todas as lições</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Choose a tile in your hand.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Escolha uma peça da sua mão.</translation>
    </message>
    <message>
        <source>Follow the lesson on the right.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Siga a lição à direita.</translation>
    </message>
    <message>
        <source>That one is: {face}. Try the marked tile.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Essa é: {face}. Tente a peça marcada.</translation>
    </message>
    <message>
        <source>Not that one. Try the marked move.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Essa não. Tente a jogada marcada.</translation>
    </message>
    <message>
        <source>The others are playing…</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Os outros estão jogando…</translation>
    </message>
    <message>
        <source>Your choice</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Sua escolha</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Sua mão</translation>
    </message>
    <message>
        <source>In your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Na sua mão</translation>
    </message>
    <message>
        <source>Claimed</source>
        <comment>sets</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Chamados</translation>
    </message>
    <message>
        <source>Bonus tiles</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Peças bônus</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Não foi desta vez.</translation>
    </message>
    <message>
        <source>Next question</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Próxima pergunta</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Progresso na lição</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Lição concluída!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Essa não. Tente de novo.</translation>
    </message>
    <message>
        <source>Learn Table Mahjong</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Aprender Mahjong de Mesa</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Começar a &amp;lição</translation>
    </message>
    <message>
        <source>Drills</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Endless questions, each with its answer explained.</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Perguntas sem fim, cada uma com a resposta explicada.</translation>
    </message>
    <message>
        <source>From the beginning</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Do começo</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>{done} de {all}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Average place</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Posição média</translation>
    </message>
    <message>
        <source>Wins given away</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Vitórias entregues</translation>
    </message>
    <message>
        <source>Any opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Qualquer adversário</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Níveis variados</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Adversários</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n} partida</numerusform>
            <numerusform>{n} partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} still being weighed…</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n} ainda em avaliação…</numerusform>
            <numerusform>{n} ainda em avaliação…</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found nothing to improve.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>O treinador não achou nada a melhorar.</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Você escolheu: {move}</translation>
    </message>
    <message>
        <source>The coach's choice: {hint}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Escolha do treinador: {hint}</translation>
    </message>
    <message numerus="yes">
        <source>{n} deposits</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>
            <numerusform>{n} depósito</numerusform>
            <numerusform>{n} depósitos</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} is to play.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>É a vez de {seat}.</translation>
    </message>
    <message>
        <source>Touch a tile to see what would help without it</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Toque numa peça para ver o que ajudaria sem ela</translation>
    </message>
    <message>
        <source>Indicators</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>{call}: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{call}: {tiles}</translation>
    </message>
    <message>
        <source>Draw from the wall</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Comprar do muro</translation>
    </message>
    <message>
        <source>Declare riichi and discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Declarar riichi e descartar {face}</translation>
    </message>
    <message>
        <source>That plays for “{aim}”, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Isso busca “{aim}”, e uma vitória assim vale {score} ou mais.</translation>
    </message>
    <message>
        <source>You could win now, but “{aim}” is near, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Você poderia vencer agora, mas falta pouco para “{aim}”, e uma vitória assim vale {score} ou mais.</translation>
    </message>
    <message numerus="yes">
        <source>That is the quickest way: {n} unseen tiles would then bring you nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>É o caminho mais rápido: {n} peça não vista aproximaria você da vitória.</numerusform>
            <numerusform>É o caminho mais rápido: {n} peças não vistas aproximariam você da vitória.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another move is quicker, but on balance this one does slightly better.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Outra jogada é mais rápida, mas no geral esta é um pouco melhor.</translation>
    </message>
    <message>
        <source>Ready, but not worth enough</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pronta, mas vale pouco</translation>
    </message>
    <message>
        <source>Ready for a self-draw only</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pronta, só por compra</translation>
    </message>
    <message>
        <source>too little to win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>pouco para vencer</translation>
    </message>
    <message>
        <source>wins only if drawn: {total}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>só vence se comprada: {total}</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Crane</source>
        <comment>a player's name, the bird</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Grou</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>a player's name, the fish</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Which discard?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Qual descarte?</translation>
    </message>
    <message>
        <source>What am I waiting for?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Qual é a minha espera?</translation>
    </message>
    <message>
        <source>Score this hand</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Pontue esta mão</translation>
    </message>
    <message>
        <source>Which tile is safe?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Qual peça é segura?</translation>
    </message>
    <message>
        <source>Discard the tile that leaves you nearest to a complete hand, with the most tiles to help.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Descarte a peça que deixa a mão mais perto de completa, com o máximo de peças úteis.</translation>
    </message>
    <message>
        <source>Choose every tile that would complete this hand, whatever it would score.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Escolha todas as peças que completariam esta mão, não importa o valor.</translation>
    </message>
    <message>
        <source>What is this hand's total? The winning tile is marked.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Qual é o total desta mão? A peça vencedora está marcada.</translation>
    </message>
    <message>
        <source>Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Alguém está com a mão pronta. Esqueça a sua e descarte a peça com menor risco de entregar a vitória.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Sem tentativas</translation>
    </message>
    <message>
        <source>{right} of {tries} right</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Acertos: {right} de {tries}</translation>
    </message>
    <message>
        <source>{streak} in a row, best {best}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Série: {streak}, recorde: {best}</translation>
    </message>
    <message>
        <source>No discard is quicker.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Nenhum descarte é mais rápido.</translation>
    </message>
    <message>
        <source>It is nearly as quick as the best.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>É quase tão rápido quanto o melhor.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but the coach finds this one sound for its value or safety.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Outro descarte é mais rápido, mas o treinador aprova este pelo valor ou pela segurança.</translation>
    </message>
    <message>
        <source>That takes you a step further from a win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Isso afasta você um passo da vitória.</translation>
    </message>
    <message>
        <source>Helpful tiles after your discard: {chosen}. After the best: {best}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Peças úteis após o seu descarte: {chosen}. Após o melhor: {best}.</translation>
    </message>
    <message>
        <source>The chance that it gives away a win is about {chance}. For the safest tile it is {least}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>O risco de entregar a vitória é de cerca de {chance}. Com a peça mais segura, é de {least}.</translation>
    </message>
    <message>
        <source>{seat} was waiting for: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{seat} esperava por: {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of tile complete it.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>
            <numerusform>{n} tipo de peça a completa.</numerusform>
            <numerusform>{n} tipos de peça a completam.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Faltou marcar: {tiles}</translation>
    </message>
    <message>
        <source>These do not complete it: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Estas não a completam: {tiles}</translation>
    </message>
    <message>
        <source>You drew the winning tile.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Você comprou a peça vencedora.</translation>
    </message>
    <message>
        <source>The winning tile came from another player.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>A peça vencedora veio de outro jogador.</translation>
    </message>
    <message>
        <source>You are {wind}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Você é o {wind}</translation>
    </message>
    <message>
        <source>Red: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Vermelhas: {tiles}</translation>
    </message>
    <message>
        <source>{name} ({other})</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{name} ({other})</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>
            <numerusform>{n} jogador</numerusform>
            <numerusform>{n} jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>own options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>opções próprias</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Leste</translation>
    </message>
    <message>
        <source>South</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Sul</translation>
    </message>
    <message>
        <source>West</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Rodada Leste</translation>
    </message>
    <message>
        <source>South round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Rodada Sul</translation>
    </message>
    <message>
        <source>West round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Rodada Oeste</translation>
    </message>
    <message>
        <source>North round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Rodada Norte</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mão {number} de {count}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a seat</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Call the hand off</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Anular a mão</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a button</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <comment>two sentences</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{first}. {second}</translation>
    </message>
    <message>
        <source>Discard with &amp;one click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Descartar com &amp;um clique</translation>
    </message>
    <message>
        <source>Do not offer me &amp;chows</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Não me oferecer &amp;chows</translation>
    </message>
    <message>
        <source>Arrange my tiles by &amp;dragging</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Arra&amp;star para arrumar as peças</translation>
    </message>
    <message>
        <source>Let the guide gro&amp;up my tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>&amp;Deixar o guia agrupar as peças</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Esquerda, Direita</translation>
    </message>
    <message>
        <source>Move along your hand, or among the claims on offer</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Percorrer sua mão ou as chamadas oferecidas</translation>
    </message>
    <message>
        <source>Raise a tile, and discard a raised one; or make the claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Levantar uma peça e descartar a levantada; ou fazer a chamada</translation>
    </message>
    <message>
        <source>Declare a win</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Declarar vitória</translation>
    </message>
    <message>
        <source>Declare or claim a kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Declarar ou chamar um kong</translation>
    </message>
    <message>
        <source>Claim a pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chamar um pung</translation>
    </message>
    <message>
        <source>Claim a chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chamar um chow</translation>
    </message>
    <message>
        <source>Choose among several chows or kongs</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Escolher entre vários chows ou kongs</translation>
    </message>
    <message>
        <source>Pick up the discard, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pegar o descarte, se as regras permitirem</translation>
    </message>
    <message>
        <source>Pass: make no claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passar: não chamar</translation>
    </message>
    <message>
        <source>Declare riichi, where the rules have that</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Declarar riichi, se existir nas regras</translation>
    </message>
    <message>
        <source>Call the hand off, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Anular a mão, se as regras permitirem</translation>
    </message>
    <message>
        <source>Pass everything this hand except a win, or stop doing so</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passar tudo nesta mão, menos a vitória, ou parar de passar</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Shift+Esquerda, Shift+Direita</translation>
    </message>
    <message>
        <source>Move a tile along your hand</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mover uma peça na sua mão</translation>
    </message>
    <message>
        <source>Sort your tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ordenar suas peças</translation>
    </message>
    <message>
        <source>Open the table's options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Abrir as opções da mesa</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Cima, Baixo</translation>
    </message>
    <message>
        <source>Have a screen reader read out each seat in turn</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Fazer o leitor de tela ler um assento por vez</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Clique direito</translation>
    </message>
    <message>
        <source>Concealed kong: {face}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Kong fechado: {face}</translation>
    </message>
    <message>
        <source>You deal.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você é a banca.</translation>
    </message>
    <message>
        <source>{seat} deals.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} é a banca.</translation>
    </message>
    <message>
        <source>You draw {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você compra {face}.</translation>
    </message>
    <message>
        <source>{seat} draws {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} compra {face}.</translation>
    </message>
    <message>
        <source>You declare riichi, and discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você declara riichi e descarta {face}.</translation>
    </message>
    <message>
        <source>{seat} declares riichi, and discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara riichi e descarta {face}.</translation>
    </message>
    <message>
        <source>You discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você descarta {face}.</translation>
    </message>
    <message>
        <source>{seat} discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}.</translation>
    </message>
    <message>
        <source>You lay out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você põe de lado {face}.</translation>
    </message>
    <message>
        <source>{seat} lays out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} põe de lado {face}.</translation>
    </message>
    <message>
        <source>You pick up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você pega {face}.</translation>
    </message>
    <message>
        <source>{seat} picks up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} pega {face}.</translation>
    </message>
    <message>
        <source>You claim it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você chama a peça. {meld}.</translation>
    </message>
    <message>
        <source>{seat} claims it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} chama a peça. {meld}.</translation>
    </message>
    <message>
        <source>{seat} declares a concealed kong.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara um kong fechado.</translation>
    </message>
    <message>
        <source>You declare a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você declara um kong de {face}.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara um kong de {face}.</translation>
    </message>
    <message>
        <source>The row of discards is turned face down.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>A fileira de descartes é virada para baixo.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}. You can rob it and win.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara um kong de {face}. Você pode roubá-lo e vencer.</translation>
    </message>
    <message>
        <source>{seat} discards {face}, which completes your hand.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}, que completa sua mão.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Pegue a peça ou compre do muro.</translation>
    </message>
    <message>
        <source>Your hand is complete.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua mão está completa.</translation>
    </message>
    <message>
        <source>Your turn. Declare a kong, or discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua vez. Declare um kong ou descarte.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile, and choose it again to discard it.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Sua vez. Escolha uma peça, e escolha de novo para descartá-la.</translation>
    </message>
    <message>
        <source>A tile that you have picked up cannot be discarded in the same turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Uma peça que você pegou não pode ser descartada na mesma vez.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ainda não é a sua vez.</translation>
    </message>
    <message>
        <source>The hand is complete, but worth too little to win with.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>A mão está completa, mas vale pouco demais para vencer.</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Isso não é possível agora.</translation>
    </message>
    <message>
        <source>Winners: {seats}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vencedores: {seats}</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você venceu a mão!</translation>
    </message>
    <message>
        <source>{seat} wins the hand</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} vence a mão</translation>
    </message>
    <message>
        <source>With {face}, drawn from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Com {face}, que veio do muro.</translation>
    </message>
    <message>
        <source>With {face}, taken from you.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Com {face}, que veio de você.</translation>
    </message>
    <message>
        <source>With {face}, taken from {seat}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Com {face}, que veio de {seat}.</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Você é a próxima banca.</translation>
    </message>
    <message>
        <source>{seat} deals next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} é a próxima banca.</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>a kong</comment>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>fechado</translation>
    </message>
    <message>
        <source>from you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de você</translation>
    </message>
    <message>
        <source>from {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de {seat}</translation>
    </message>
    <message>
        <source>discarded by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>descarte seu</translation>
    </message>
    <message>
        <source>discarded by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>descarte de {seat}</translation>
    </message>
    <message>
        <source>straight from the draw</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>direto da compra</translation>
    </message>
    <message>
        <source>declaring riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>declarando riichi</translation>
    </message>
    <message>
        <source>taken by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>você pegou</translation>
    </message>
    <message>
        <source>taken by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>{seat} pegou</translation>
    </message>
    <message numerus="yes">
        <source>{n} concealed tiles</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>{n} peça oculta</numerusform>
            <numerusform>{n} peças ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Has declared riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Declarou riichi</translation>
    </message>
    <message>
        <source>Bonus tiles: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Peças bônus: {tiles}</translation>
    </message>
    <message>
        <source>Discards: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Descartes: {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left in the wall</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>Resta {n} peça no muro</numerusform>
            <numerusform>Restam {n} peças no muro</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Dados: {dice}</translation>
    </message>
</context>
</TS>
