<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>mahjongconnect</name>
    <message>
        <source>This is not a saved game of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Das ist kein Spielstand von Mahjong Connect.</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Dieses Spiel wurde mit einer neueren Version von Mahjong Connect gespeichert.</translation>
    </message>
    <message>
        <source>The saved game has more than {limit} steps.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Der Spielstand hat mehr als {limit} Schritte.</translation>
    </message>
    <message>
        <source>The saved game is damaged: "{key}" is missing or wrong.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Der Spielstand ist beschädigt: „{key}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The seed is empty.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>Der Startwert ist leer.</translation>
    </message>
    <message>
        <source>The seed has {length} characters; the limit is {limit}.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>Der Startwert hat {length} Zeichen; erlaubt sind {limit}.</translation>
    </message>
    <message>
        <source>The seed is not valid text.</source>
        <extracomment>core/codes.py</extracomment>
        <translation>Der Startwert ist kein gültiger Text.</translation>
    </message>
    <message>
        <source>This is not valid JSON (at character {position}).</source>
        <extracomment>core/text.py</extracomment>
        <translation>Das ist kein gültiges JSON (bei Zeichen {position}).</translation>
    </message>
    <message>
        <source>This JSON has a number that is too long or is nested too deeply.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Dieses JSON enthält eine zu lange Zahl oder ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Choose a smaller folder.</source>
        <extracomment>engine/solitaire/layout_import.py</extracomment>
        <translation>Es sind mehr als {limit} Dateien. Wähle einen kleineren Ordner.</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}</source>
        <extracomment>engine/opening.py</extracomment>
        <translation>{name} lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <extracomment>games/connect/setup.py</extracomment>
        <translation>Eine Spielnummer ist eine ganze Zahl von 1 bis 999.999.999.</translation>
    </message>
    <message>
        <source>Connect has no size "{size}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>In Connect gibt es keine Größe „{size}“.</translation>
    </message>
    <message>
        <source>There is no level "{level}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Es gibt keine Stufe „{level}“.</translation>
    </message>
    <message>
        <source>A deal code looks like {example}.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Ein Spielcode sieht aus wie {example}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: step {number} breaks the rules.</source>
        <extracomment>games/pairs/recording.py</extracomment>
        <translation>Der Spielstand ist beschädigt: Schritt {number} verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout hat mehr als {limit} Steine.</translation>
    </message>
    <message>
        <source>The layout cannot be emptied in pairs: at some point only one tile is free.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout lässt sich nicht paarweise abräumen: Irgendwann ist nur ein Stein frei.</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout hat keine Steine.</translation>
    </message>
    <message>
        <source>The layout is more than {limit} tiles wide or deep.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout ist mehr als {limit} Steine breit oder tief.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} layers.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout hat mehr als {limit} Ebenen.</translation>
    </message>
    <message>
        <source>Two tiles overlap on layer {layer}.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Auf Ebene {layer} überlappen sich zwei Steine.</translation>
    </message>
    <message>
        <source>The layout has an odd number of tiles ({count}).</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Das Layout hat eine ungerade Zahl von Steinen ({count}).</translation>
    </message>
    <message>
        <source>The file is empty: it has no tiles.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Die Datei ist leer: Sie enthält keine Steine.</translation>
    </message>
    <message>
        <source>The file has no boards.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Die Datei enthält keine Bretter.</translation>
    </message>
    <message>
        <source>No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Keine Steine gefunden: Das ist kein Layout von KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg oder mah.</translation>
    </message>
    <message>
        <source>The file has more than {limit} boards.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>Die Datei enthält mehr als {limit} Bretter.</translation>
    </message>
    <message>
        <source>Version "{version}" of this layout format is not supported.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>Version „{version}“ dieses Layoutformats wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>"{value}" is not a valid position for a tile.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>„{value}“ ist keine gültige Position für einen Stein.</translation>
    </message>
    <message>
        <source>The file has more than {limit} XML tags.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Die Datei enthält mehr als {limit} XML-Tags.</translation>
    </message>
    <message>
        <source>This is not valid XML (at line {line}).</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Das ist kein gültiges XML (in Zeile {line}).</translation>
    </message>
    <message>
        <source>The file does not give the width, height and depth of its grid.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>In der Datei fehlen Breite, Höhe und Tiefe des Rasters.</translation>
    </message>
    <message>
        <source>A row of the grid is {length} steps long, not {width}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Eine Zeile des Rasters ist {length} statt {width} Schritte lang.</translation>
    </message>
    <message>
        <source>The grid has {count} rows, not {expected}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Das Raster hat {count} statt {expected} Zeilen.</translation>
    </message>
    <message>
        <source>A Kyodai layout has a title line and then exactly 3,400 digits.</source>
        <extracomment>games/solitaire/formats/kyodai.py</extracomment>
        <translation>Ein Kyodai-Layout hat eine Titelzeile und danach genau 3400 Ziffern.</translation>
    </message>
    <message>
        <source>This JSON file has no list of boards.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Diese JSON-Datei enthält keine Liste von Brettern.</translation>
    </message>
    <message>
        <source>The board's "map" is missing or is not a list of layers, rows and runs.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>„map“ fehlt bei diesem Brett oder ist keine Liste von Ebenen, Zeilen und Folgen.</translation>
    </message>
    <message>
        <source>There is no face style "{style}".</source>
        <extracomment>games/solitaire/setup.py</extracomment>
        <translation>Es gibt keinen Motivstil „{style}“.</translation>
    </message>
    <message>
        <source>There is no computer player called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/bots/__init__.py</extracomment>
        <translation>Es gibt keinen Computerspieler namens „{name}“. Zur Wahl stehen: {names}.</translation>
    </message>
    <message>
        <source>Winds score under these rules, so this hand needs its seat and round winds.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Nach diesen Regeln zählen Winde, daher braucht die Hand Platz- und Rundenwind.</translation>
    </message>
    <message>
        <source>A meld is a chow, a pung, a kong or a concealed kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Eine ausgelegte Figur ist ein Chow, ein Pong, ein Kong oder ein verdeckter Kong.</translation>
    </message>
    <message>
        <source>A chow is three tiles in a row in one suit.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Ein Chow besteht aus drei aufeinanderfolgenden Steinen einer Farbe.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Die Hand hat samt Gewinnstein {size} Steine, ein Kong als drei gezählt; nötig sind 14.</translation>
    </message>
    <message>
        <source>Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Blumen und Jahreszeiten werden als Bonussteine beiseitegelegt; sie gehören nicht zur Hand.</translation>
    </message>
    <message>
        <source>The hand has {copies} of {tile}, and there are only four.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Die Hand enthält {copies}-mal {tile}, es gibt aber nur vier.</translation>
    </message>
    <message>
        <source>These rules have no bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Nach diesen Regeln gibt es keine Bonussteine.</translation>
    </message>
    <message>
        <source>Only flowers and seasons are bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Nur Blumen und Jahreszeiten sind Bonussteine.</translation>
    </message>
    <message>
        <source>There is only one of each bonus tile.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Jeden Bonusstein gibt es nur einmal.</translation>
    </message>
    <message>
        <source>A hand with bonus tiles needs its seat wind, which tells whose they are.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Eine Hand mit Bonussteinen braucht ihren Platzwind: Er zeigt, wem sie gehören.</translation>
    </message>
    <message>
        <source>Thirteen orphans is not a winning hand under these rules.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Dreizehn Waisen ist nach diesen Regeln keine Gewinnhand.</translation>
    </message>
    <message>
        <source>{tile} does not finish this hand, which is waiting for {waits}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>{tile} vervollständigt diese Hand nicht. Sie wartet auf: {waits}.</translation>
    </message>
    <message>
        <source>The hand is not four sets and a pair: at least {missing} of its tiles must change.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Die Hand besteht nicht aus vier Figuren und einem Paar: Tausche mindestens {missing} ihrer Steine.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from the wall, not a discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Für diese Gewinnart muss der Gewinnstein von der Mauer kommen, nicht aus einem Abwurf.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from another player, not the wall.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Für diese Gewinnart muss der Gewinnstein von einem Mitspieler kommen, nicht von der Mauer.</translation>
    </message>
    <message>
        <source>Going out on a kong's replacement needs a kong in the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Für einen Gewinn mit dem Ersatzstein muss die Hand einen Kong enthalten.</translation>
    </message>
    <message>
        <source>A robbed kong has all four of its tile, so the hand cannot hold another.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Ein beraubter Kong enthält alle vier gleichen Steine, die Hand kann also keinen weiteren haben.</translation>
    </message>
    <message>
        <source>A win on the deal, the first draw or the first discard cannot have a meld.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Bei einem Gewinn mit der Starthand, dem ersten Zug oder dem ersten Abwurf darf nichts ausliegen.</translation>
    </message>
    <message>
        <source>Only the dealer, who is East, can win with the dealt hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Nur der Geber, also Ost, kann mit der Starthand gewinnen.</translation>
    </message>
    <message>
        <source>The dealer, who is East, cannot win on the first draw or the first discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Der Geber, also Ost, kann nicht mit dem ersten Zug oder dem ersten Abwurf gewinnen.</translation>
    </message>
    <message>
        <source>A scoring case is a JSON object.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Ein Wertungsfall ist ein JSON-Objekt.</translation>
    </message>
    <message>
        <source>Give exactly one winning tile, such as 5p.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Gib genau einen Gewinnstein an, etwa 5p.</translation>
    </message>
    <message>
        <source>"from" is either "wall" or "discard".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>„from“ ist entweder „wall“ oder „discard“.</translation>
    </message>
    <message>
        <source>A hand has at most four melds.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Eine Hand hat höchstens vier ausgelegte Figuren.</translation>
    </message>
    <message>
        <source>In the scoring case, "{key}" is missing or wrong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Im Wertungsfall fehlt „{key}“ oder ist falsch.</translation>
    </message>
    <message>
        <source>A meld is a JSON object with "kind" and "tiles".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Eine ausgelegte Figur ist ein JSON-Objekt mit „kind“ und „tiles“.</translation>
    </message>
    <message>
        <source>A hand has at most one flag.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Eine Hand hat höchstens ein Flag.</translation>
    </message>
    <message>
        <source>A flag is one of: {flags}.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Mögliche Flags: {flags}.</translation>
    </message>
    <message>
        <source>A wind is E, S, W or N.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Ein Wind ist E, S, W oder N.</translation>
    </message>
    <message>
        <source>A table for {players} needs {needed} computer players, not {given}.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Ein Tisch für {players} braucht {needed} Computerspieler, nicht {given}.</translation>
    </message>
    <message>
        <source>A wall does not have the tiles and dice that these rules need.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Eine Mauer hat nicht die Steine und Würfel, die diese Regeln verlangen.</translation>
    </message>
    <message>
        <source>A table seats 2 to 6 players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Am Tisch sitzen 2 bis 6 Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" must be from {lowest} to {highest}.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Die Option „{option}“ muss zwischen {lowest} und {highest} liegen.</translation>
    </message>
    <message>
        <source>Wind rounds need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Windrunden brauchen genau vier Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>Wind scoring needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Die Windwertung braucht genau vier Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>Bonus tiles need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Bonussteine brauchen genau vier Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>Breaking the wall needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Der Mauerdurchbruch braucht genau vier Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" is missing or wrong.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Die Option „{option}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>There are no rules called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Es gibt keine Regeln namens „{name}“. Zur Wahl stehen: {names}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: hand {number} breaks the rules.</source>
        <extracomment>games/table/saving.py</extracomment>
        <translation>Der Spielstand ist beschädigt: Hand {number} verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>The tiles take more than {limit} characters.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Die Angabe der Steine ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Die Steine „{text}“ sind nicht lesbar. Schreibe Ziffern und dann m, p, s, z oder f, wie in 123m55z.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>Die Datei ist größer als {limit} MB.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>{path} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>There is no layout "{name}".</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Es gibt kein Layout „{name}“.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>The layout "{name}" is damaged. Remove it, or import it again.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Das Layout „{name}“ ist beschädigt. Entferne es oder importiere es erneut.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{name}: {cause}</translation>
    </message>
    <message>
        <source>This file only describes a layout. Open the .layout file that goes with it.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Diese Datei beschreibt ein Layout nur. Öffne die zugehörige .layout-Datei.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{path} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts were damaged. The file was set aside as {path}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Deine importierten Layouts waren beschädigt. Die Datei wurde als {path} beiseitegelegt.</translation>
    </message>
    <message>
        <source>Your layouts could not be saved: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Deine Layouts konnten nicht gespeichert werden: {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts could not be read: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Deine importierten Layouts konnten nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
        <source>Your layouts were saved by a newer version of Mahjong Connect and are left alone.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Deine Layouts stammen aus einer neueren Version von Mahjong Connect und bleiben unverändert.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <extracomment>ui/shell/actions.py</extracomment>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <extracomment>ui/shell/app.py</extracomment>
        <translation>Es gibt keinen Bildschirm für das Fenster: DISPLAY und WAYLAND_DISPLAY sind nicht gesetzt.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Gespeicherte Daten waren beschädigt. Sie wurden als {path} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Mahjong Connect and is left as it is. You can play, but nothing is saved to it.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} stammt aus einer neueren Version von Mahjong Connect und bleibt unverändert. Du kannst spielen, aber dort wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full or read-only. You can play on, and saving starts again as soon as it can.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>In {folder} lässt sich nichts speichern: Der Datenträger ist vielleicht voll oder schreibgeschützt. Du kannst weiterspielen; sobald es geht, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, free on a side</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, Reihe {row}, Spalte {column}, an einer Seite frei</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, enclosed</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, Reihe {row}, Spalte {column}, eingeschlossen</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, free</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, Ebene {layer}, Reihe {row}, Spalte {column}, frei</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, blocked</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, Ebene {layer}, Reihe {row}, Spalte {column}, blockiert</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Connect</translation>
    </message>
    <message>
        <source>Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Connect</translation>
    </message>
    <message>
        <source>So&amp;litaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>So&amp;litär</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>&amp;Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>&amp;Tisch-Mahjong</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Neu sta&amp;rten</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Zurück zu meinem Spiel</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Cop&amp;y Deal Code</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Spielcode &amp;kopieren</translation>
    </message>
    <message>
        <source>Play &amp;from a Deal Code…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Spielcode &amp;eingeben…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Tipp &amp;ausführen</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Mischen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>&amp;Check: Can I Still Win?</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Prüfen: Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Zurück zur letzten lösbaren Stellung</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Rat&amp;geber anzeigen</translation>
    </message>
    <message>
        <source>Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Ratgeber</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>A&amp;nalyse…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Statistik…</translation>
    </message>
    <message>
        <source>&amp;Import Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Layouts &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a Folder of &amp;Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Layout-&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Layout &amp;Editor…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Layout-Editor…</translation>
    </message>
    <message>
        <source>Score &amp;Calculator…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Punkte&amp;rechner…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Mahjong Connect</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Über &amp;Mahjong Connect</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Mahjong Connect</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Über Mahjong Connect</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Über</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Three games, and a coach that knows whether you can still win.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Drei Spiele und ein Coach, der weiß, ob du noch gewinnen kannst.</translation>
    </message>
    <message>
        <source>It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Es nutzt Qt {version} und PySide6 unter der GNU LGPL Version 3 sowie Python. Die Schriftzeichen auf den Steinen stammen aus der Schrift LXGW WenKai, unter der SIL Open Font License.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Licence text</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message numerus="yes">
        <source>Streak: {n} days</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>Serie: {n} Tag</numerusform>
            <numerusform>Serie: {n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Play from a Deal Code</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Spielcode eingeben</translation>
    </message>
    <message>
        <source>Deal &amp;code:</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Spiel&amp;code:</translation>
    </message>
    <message>
        <source>New Connect Game</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Neues Connect-Spiel</translation>
    </message>
    <message>
        <source>{level}: winnable, but seldom by luck</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>{level}: lösbar, aber selten durch Glück</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>An&amp;dere</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Spiel&amp;nummer:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>S&amp;tufe:</translation>
    </message>
    <message>
        <source>The same number always gives the same board.</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Dieselbe Nummer ergibt immer dasselbe Brett.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Sound and Language</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Ton und Sprache</translation>
    </message>
    <message>
        <source>"{tiles}" is not a chow.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>„{tiles}“ ist kein Chow.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a pung.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>„{tiles}“ ist kein Pong.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>„{tiles}“ ist kein Kong.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a page of settings</comment>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Pictures: animals for Characters, fruit for Circles, objects for Bamboo</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bilder: Tiere für Zeichen, Obst für Kreise, Dinge für Bambus</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Steine:</translation>
    </message>
    <message>
        <source>Jade</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Slate</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>colour</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Tisch:</translation>
    </message>
    <message>
        <source>Show an &amp;index in each tile's corner</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Index in der Ecke jedes Steins zeigen</translation>
    </message>
    <message>
        <source>&amp;Dim blocked tiles in Solitaire</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Blockierte Steine in Solitär abdunkeln</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Langsam</translation>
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
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Animation &amp;speed:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Animationstempo:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no animations</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bewegung &amp;reduzieren: keine Animationen</translation>
    </message>
    <message>
        <source>Connect and Solitaire</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Connect und Solitär</translation>
    </message>
    <message>
        <source>&amp;Warn me the moment the board can no longer be cleared</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Sofort &amp;warnen, wenn das Brett nicht mehr lösbar ist</translation>
    </message>
    <message>
        <source>A warning counts as help, so that game sets no best.</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Eine Warnung gilt als Hilfe; das Spiel zählt dann nicht als Rekord.</translation>
    </message>
    <message>
        <source>Show the c&amp;lock in Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>&amp;Uhr in Solitär zeigen</translation>
    </message>
    <message>
        <source>Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Tisch-Mahjong</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Sehr schnell</translation>
    </message>
    <message>
        <source>&amp;Pace of the other players:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Tempo der &amp;Mitspieler:</translation>
    </message>
    <message>
        <source>Show the &amp;guide to my hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Rat&amp;geber zu meiner Hand zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Tips Again</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Hinweise wieder zeigen</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Tö&amp;ne abspielen</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>The translations are model-made and may have mistakes.</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Die Übersetzungen stammen von einem KI-Modell und können Fehler enthalten.</translation>
    </message>
    <message>
        <source>Finish a game and it will show here.</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Beende ein Spiel, dann erscheint es hier.</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Review: {game}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Analyse: {game}</translation>
    </message>
    <message>
        <source>&amp;Losing Move</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Verlustzug</translation>
    </message>
    <message>
        <source>&amp;Try Again from Here</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Ab hier &amp;neu versuchen</translation>
    </message>
    <message>
        <source>As practice, which changes no statistic</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Als Übung, ohne Einfluss auf die Statistik</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back to My &amp;Moves</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Zu &amp;meinen Zügen</translation>
    </message>
    <message>
        <source>&amp;Watch the Winning Line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Lösung ansehen</translation>
    </message>
    <message>
        <source>A winning line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Ein Lösungsweg</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>
            <numerusform>{n} Stein übrig</numerusform>
            <numerusform>{n} Steine übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Der Coach denkt nach…</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the board winnable.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Du hast das Paar mit den Kreuzen genommen ({taken}). Mit dem golden gestrichelten Paar ({better}) wäre das Brett lösbar geblieben.</translation>
    </message>
    <message>
        <source>The two that you took were needed later, for their twins in double frames.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Deine beiden Steine wurden später noch gebraucht: für ihre doppelt umrahmten Zwillinge.</translation>
    </message>
    <message>
        <source>Move {number} is where the board was lost</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Mit Zug {number} war das Brett verloren</translation>
    </message>
    <message>
        <source>After move {number} of {count}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Nach Zug {number} von {count}</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Die Ausgangsstellung</translation>
    </message>
    <message>
        <source>Cleared, and winnable at every step.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Abgeräumt, und nach jedem Zug lösbar.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Abgeräumt.</translation>
    </message>
    <message>
        <source>The coach does not know whether the board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Der Coach weiß nicht, ob das Brett von hier aus lösbar ist.</translation>
    </message>
    <message>
        <source>The board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Das Brett ist von hier aus lösbar.</translation>
    </message>
    <message>
        <source>The board cannot be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Das Brett ist von hier aus nicht lösbar.</translation>
    </message>
    <message>
        <source>Next you took {face}.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Dein nächstes Paar: {face}.</translation>
    </message>
    <message>
        <source>Next you shuffled.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Danach hast du gemischt.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Finished games</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Alle zeigen</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Your best hand:</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Deine beste Hand:</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Reset the statistics of {game}?</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Statistik für {game} zurücksetzen?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>The statistics could not be reset, as nothing can be saved.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Die Statistik konnte nicht zurückgesetzt werden, da sich nichts speichern lässt.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Sieg-
quote</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Beste
Serie</translation>
    </message>
    <message>
        <source>Hands
won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Hände
gewonnen</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>Average
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Punkte
im Schnitt</translation>
    </message>
    <message>
        <source>Best
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Meiste
Punkte</translation>
    </message>
    <message>
        <source>Best
hand</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Beste
Hand</translation>
    </message>
    <message>
        <source>Fewest
selections</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Wenigste
Auswahlen</translation>
    </message>
    <message>
        <source>Best
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Beste
Zeit</translation>
    </message>
    <message>
        <source>Average
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Zeit im
Schnitt</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Hands won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Hände gewonnen</translation>
    </message>
    <message>
        <source>Selections</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Auswahlen</translation>
    </message>
    <message>
        <source>Undos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Rücknahmen</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your game is saved. The details are in {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Etwas ist schiefgegangen ({error}). Dein Spiel ist gespeichert. Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), and the details could not be written to {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Etwas ist schiefgegangen ({error}), und die Einzelheiten ließen sich nicht in {path} schreiben.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/kit/file_dialogs.py</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Import Layouts</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Layouts importieren</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Solitaire layouts</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Solitär-Layouts</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Join the twins</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Verbinde die Zwillinge</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three straight segments can join them across empty space. Its length does not matter.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Räume das Brett paarweise ab. Zwei gleiche Steine verschwinden, wenn eine Linie aus einem, zwei oder drei geraden Stücken sie über freie Felder verbindet. Die Länge ist egal.</translation>
    </message>
    <message>
        <source>One segment</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Ein Stück</translation>
    </message>
    <message>
        <source>Two segments</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Zwei Stücke</translation>
    </message>
    <message>
        <source>Three segments, round the outside</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Drei Stücke, außen herum</translation>
    </message>
    <message>
        <source>There is always room round the outside, so twins on the same edge always join. A line never runs diagonally. Right-click a tile to light up its twins.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Außen herum ist immer Platz, Zwillinge am selben Rand lassen sich also immer verbinden. Eine Linie verläuft nie diagonal. Ein Rechtsklick auf einen Stein hebt seine Zwillinge hervor.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Wenn du feststeckst</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the board winnable. Hints are unlimited, and counted.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Zeigt ein Paar, mit dem das Brett lösbar bleibt. Tipps sind unbegrenzt, werden aber gezählt.</translation>
    </message>
    <message>
        <source>Three a game. The board can always be cleared afterwards.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Dreimal pro Spiel. Danach ist das Brett immer lösbar.</translation>
    </message>
    <message>
        <source>Takes back any number of moves, but does not give a shuffle back.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nimmt beliebig viele Züge zurück, erstattet aber kein Mischen.</translation>
    </message>
    <message>
        <source>With no pair and no shuffle left, the game is lost. A best time needs a win without a hint, an undo or the coach.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Gibt es kein Paar und kein Mischen mehr, ist das Spiel verloren. Für eine Bestzeit musst du ohne Tipp, Rücknahme und Coach gewinnen.</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Weitere Spielarten</translation>
    </message>
    <message>
        <source>Take free pairs</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Nimm freie Paare</translation>
    </message>
    <message>
        <source>Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left or its right side is open. Choose a blocked tile to see what must go first.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Räume das Layout ab, immer zwei passende Steine auf einmal. Ein Stein ist frei, wenn nichts auf ihm liegt und seine linke oder rechte Seite offen ist. Wähle einen blockierten Stein, um zu sehen, was zuerst weg muss.</translation>
    </message>
    <message>
        <source>The ends are free</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Die Enden sind frei</translation>
    </message>
    <message>
        <source>Blocked on both sides</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Beidseitig blockiert</translation>
    </message>
    <message>
        <source>Covered from above</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Von oben bedeckt</translation>
    </message>
    <message>
        <source>Tiles match when they are identical. Flowers and seasons are the exception:</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Steine passen zusammen, wenn sie gleich sind. Ausnahmen sind Blumen und Jahreszeiten:</translation>
    </message>
    <message>
        <source>Any two flowers match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Alle Blumen passen zueinander</translation>
    </message>
    <message>
        <source>Any two seasons match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Alle Jahreszeiten passen zueinander</translation>
    </message>
    <message>
        <source>There is no hurry. Your best is the fewest selections in a clear without any help; a perfect game has one selection for each tile.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Lass dir Zeit. Dein Rekord ist die kleinste Zahl von Auswahlen, mit der du ohne Hilfe abräumst; ein perfektes Spiel braucht eine Auswahl pro Stein.</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Der Coach</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says whether you can still win, and one button takes you back to the last position where you could. Review shows the move that lost a game, and what would have won.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Jedes Spiel ist lösbar, doch ein falsches Paar kann es verderben, lange bevor dir die Züge ausgehen. „Prüfen“ sagt dir, ob du noch gewinnen kannst, und ein Klick bringt dich zur letzten lösbaren Stellung zurück. Die Analyse zeigt, welcher Zug das Spiel gekostet hat und welcher gewonnen hätte.</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Arrow keys, Tab</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Pfeiltasten, Tab</translation>
    </message>
    <message>
        <source>Move among the tiles</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Von Stein zu Stein gehen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Choose the tile</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Den Stein wählen</translation>
    </message>
    <message>
        <source>T, right-click</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>T, Rechtsklick</translation>
    </message>
    <message>
        <source>Light up the tile's twins</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Die Zwillinge des Steins hervorheben</translation>
    </message>
    <message>
        <source>Clear the selection, or close a notice</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Die Auswahl aufheben oder einen Hinweis schließen</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Four sets and a pair</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vier Figuren und ein Paar</translation>
    </message>
    <message>
        <source>A winning hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Eine Gewinnhand</translation>
    </message>
    <message>
        <source>Chow: three in a row in one suit</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Chow: Dreierfolge in einer Farbe</translation>
    </message>
    <message>
        <source>Pung: three alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Pong: drei gleiche</translation>
    </message>
    <message>
        <source>Kong: four alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong: vier gleiche</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Paar</translation>
    </message>
    <message>
        <source>The tiles</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die Steine</translation>
    </message>
    <message>
        <source>There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Jeden Stein gibt es viermal. Drei Farben reichen von 1 bis 9. Winde und Drachen sind die Bildsteine und bilden keine Chows. Bildsteine, Einsen und Neunen sind Hauptsteine und zählen mehr als die übrigen, die Nebensteine.</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Bambus</translation>
    </message>
    <message>
        <source>Winds: East, South, West, North</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Winde: Ost, Süd, West, Nord</translation>
    </message>
    <message>
        <source>Dragons: white, green, red</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Drachen: weiß, grün, rot</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to discard it. Play passes to the right, and nobody hurries you.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dein Stein wird für dich gezogen und rechts abgesetzt. Klicke einen Stein an, um ihn anzuheben, und noch einmal, um ihn abzuwerfen. Gespielt wird nach rechts, und niemand drängt dich.</translation>
    </message>
    <message>
        <source>Claiming a discard</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Einen Abwurf rufen</translation>
    </message>
    <message>
        <source>When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come before a chow.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vervollständigt ein Abwurf eine Figur oder deine Hand, erscheinen Schaltflächen über deinen Steinen. Eine gerufene Figur wird offen ausgelegt und lässt sich nicht mehr ändern. Mahjong geht vor Pong und Kong, und diese gehen vor Chow.</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mahjong!</translation>
    </message>
    <message>
        <source>Win with anybody's discard, or with the tile that you have drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Gewinne mit einem beliebigen Abwurf oder mit dem Stein, den du gezogen hast.</translation>
    </message>
    <message>
        <source>Pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pong</translation>
    </message>
    <message>
        <source>From anybody, if you hold two like it. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Von jedem, wenn du zwei gleiche hältst. Danach wirfst du ab.</translation>
    </message>
    <message>
        <source>Kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message>
        <source>From anybody, if you hold three like it. In your turn you may also lay down four alike, or add to a melded pung. You draw a replacement.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Von jedem, wenn du drei gleiche hältst. In deinem Zug darfst du auch vier gleiche auslegen oder einen offenen Pong ergänzen. Du ziehst einen Ersatzstein.</translation>
    </message>
    <message>
        <source>Chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chow</translation>
    </message>
    <message>
        <source>Only from the player before you. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nur vom Spieler vor dir. Danach wirfst du ab.</translation>
    </message>
    <message>
        <source>If a tile that somebody adds to a pung completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vervollständigt ein Stein, mit dem jemand einen Pong ergänzt, deine Hand, darfst du ihn nehmen und gewinnen.</translation>
    </message>
    <message>
        <source>If the tile of a kong that somebody declares completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vervollständigt der Stein eines Kongs, den jemand ansagt, deine Hand, darfst du ihn nehmen und gewinnen.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong-Raub</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Take the discard of the player before you into your hand instead of drawing.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nimm den Abwurf des Spielers vor dir auf die Hand, statt zu ziehen.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they are laid aside and replaced at once.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Blumen und Jahreszeiten sind Bonussteine: Sie werden beiseitegelegt und sofort ersetzt.</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Hilfe beim Spielen</translation>
    </message>
    <message>
        <source>The expert's move, and the reason for it.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Der Zug des Experten, mit Begründung.</translation>
    </message>
    <message>
        <source>How far you are from a win. Point at a tile to see which draws would help.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Wie weit du vom Mahjong entfernt bist. Zeige auf einen Stein, um zu sehen, welche Steine dir helfen würden.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Replay a finished hand face up, with your costliest decisions first.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Sieh dir eine beendete Hand offen an, deine teuersten Entscheidungen zuerst.</translation>
    </message>
    <message>
        <source>After each hand the deal passes to the right.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nach jeder Hand gibt der Spieler rechts vom Geber.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Das Geben wandert nach rechts, außer der Geber hat gewonnen.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won or nobody has.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Das Geben wandert nach rechts, außer der Geber oder niemand hat gewonnen.</translation>
    </message>
    <message>
        <source>The same player deals every hand.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Es gibt immer derselbe Spieler.</translation>
    </message>
    <message>
        <source>The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same order, and each lasts until everybody has dealt.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Der Geber sitzt im Osten, nach rechts folgen Süden, Westen und Norden. Die Runden haben dieselbe Reihenfolge, und jede dauert, bis alle gegeben haben.</translation>
    </message>
    <message numerus="yes">
        <source>The last {n} tiles of the wall are never drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>
            <numerusform>Der letzte Stein der Mauer wird nie gezogen.</numerusform>
            <numerusform>Die letzten {n} Steine der Mauer werden nie gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, no score changes.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ist die Mauer aufgebraucht, bevor jemand gewinnt, bleiben alle Punktestände gleich.</translation>
    </message>
    <message>
        <source>All discards go into one row, which is turned face down at 12. Hint and Guide remember them.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Alle Abwürfe kommen in eine Reihe, die bei 12 umgedreht wird. Tipp und Ratgeber merken sie sich.</translation>
    </message>
    <message>
        <source>Seat and round winds</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Platz- und Rundenwind</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>of the wall</comment>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Forced kongs</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong-Pflicht</translation>
    </message>
    <message>
        <source>Shared row</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Gemeinsame Reihe</translation>
    </message>
    <message>
        <source>From hand to hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Von Hand zu Hand</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the points, then double the sum once for each double, up to the limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but 40 with a meld, since exactly 20 points is a double.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Nur der Gewinner punktet. Zähle die Punkte zusammen und verdopple die Summe einmal je Verdopplung, bis zum Limit von {limit}. Chows bringen keine Punkte. Vier Chows, mit einem Abwurf gewonnen, ergeben daher verdeckt 30, mit einer offenen Figur aber 40, denn genau 20 Punkte bringen eine Verdopplung.</translation>
    </message>
    <message>
        <source>The winner adds the total to their score, and nobody pays.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Der Gewinner bekommt die Summe gutgeschrieben, und niemand zahlt.</translation>
    </message>
    <message>
        <source>Each of the others pays the total to the winner.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Alle anderen zahlen dem Gewinner jeweils die Summe.</translation>
    </message>
    <message>
        <source>Whoever discarded the winning tile pays for everybody. If it was drawn, all pay.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Wer den Gewinnstein abgeworfen hat, zahlt für alle. Wurde er gezogen, zahlen alle.</translation>
    </message>
    <message>
        <source>A payment to or from the dealer is doubled.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Zahlungen an den Geber oder vom Geber zählen doppelt.</translation>
    </message>
    <message>
        <source>A kong scores as a pung.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ein Kong zählt wie ein Pong.</translation>
    </message>
    <message>
        <source>Layout grid</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Layout-Raster</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: tile</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Reihe {row}, Spalte {column}: Stein</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: empty</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Reihe {row}, Spalte {column}: leer</translation>
    </message>
    <message>
        <source>Layouts</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>No layout matches.</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Kein passendes Layout.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>
            <numerusform>{n} Stein</numerusform>
            <numerusform>{n} Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {count}</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Rekord {count}</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Favorit</translation>
    </message>
    <message>
        <source>Symbols &amp; names</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Symbole &amp; Namen</translation>
    </message>
    <message>
        <source>Fresh seed</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Neuer Startwert</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Start&amp;wert:</translation>
    </message>
    <message>
        <source>F&amp;aces:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Motive:</translation>
    </message>
    <message>
        <source>by {author}</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>von {author}</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>
            <numerusform>{n} Ebene</numerusform>
            <numerusform>{n} Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Layout Editor</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Layout-Editor</translation>
    </message>
    <message>
        <source>Mirror left and &amp;right</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Links und &amp;rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>&amp;Mirror All Tiles</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Alle Steine spiegeln</translation>
    </message>
    <message>
        <source>Cl&amp;ear Layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Ebene &amp;leeren</translation>
    </message>
    <message>
        <source>Larger &amp;Grid</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Größeres Raster</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>This layout is not saved.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Dieses Layout ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>It can be saved only once it can be played.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Es lässt sich erst speichern, wenn es spielbar ist.</translation>
    </message>
    <message>
        <source>My Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Mein Layout</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name} (bearbeitet)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Ebene:</translation>
    </message>
    <message>
        <source>Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, Space places or removes, and Page Up and Page Down change the layer.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Klicke oder ziehe, um Steine zu setzen, und noch einmal, um sie zu entfernen. Tastatur: Pfeile bewegen, die Leertaste setzt oder entfernt, Bild auf und Bild ab wechseln die Ebene.</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Ebene {number}</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with {n} free tiles.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>Spielbereit, mit {n} freiem Stein.</numerusform>
            <numerusform>Spielbereit, mit {n} freien Steinen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles, {here} on this layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>{n} Stein, {here} auf dieser Ebene</numerusform>
            <numerusform>{n} Steine, {here} auf dieser Ebene</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Speichern und s&amp;pielen</translation>
    </message>
    <message>
        <source>This shape is already in the gallery as “{name}”.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Diese Form steht schon als „{name}“ in der Galerie.</translation>
    </message>
    <message>
        <source>It could not be saved, so it will not be in the gallery. Export keeps a copy.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Es konnte nicht gespeichert werden und kommt daher nicht in die Galerie. Mit „Exportieren“ behältst du eine Kopie.</translation>
    </message>
    <message>
        <source>Play this layout without saving it?</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Dieses Layout spielen, ohne es zu speichern?</translation>
    </message>
    <message>
        <source>KMahjongg layouts</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>KMahjongg-Layouts</translation>
    </message>
    <message>
        <source>Export Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Layout exportieren</translation>
    </message>
    <message>
        <source>Exported as {name}.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exportiert als {name}.</translation>
    </message>
    <message>
        <source>New Solitaire Game</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Neues Solitär-Spiel</translation>
    </message>
    <message>
        <source>Search by name, author or tile count</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Name, Autor oder Steinzahl suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Zufall</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Import</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a layout.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Wähle ein Layout.</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} layouts?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>
            <numerusform>{n} Layout entfernen?</numerusform>
            <numerusform>{n} Layouts entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the layout “{name}”?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Das Layout „{name}“ entfernen?</translation>
    </message>
    <message>
        <source>Saved games and statistics are kept.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Spielstände und Statistik bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Importing layouts…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Layouts werden importiert…</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Dateien werden gesucht…</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>What was refused, and why</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Was abgelehnt wurde und warum</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Gelesene Dateien: {done} von {total}</translation>
    </message>
    <message>
        <source>The import was stopped early.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Der Import wurde vorzeitig beendet.</translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicates were skipped.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} Duplikat wurde übersprungen.</numerusform>
            <numerusform>{n} Duplikate wurden übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files or boards were refused:</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} Datei oder Brett wurde abgelehnt:</numerusform>
            <numerusform>{n} Dateien oder Bretter wurden abgelehnt:</numerusform>
        </translation>
    </message>
    <message>
        <source>No files were found.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Keine Dateien gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>{n} layouts imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} Layout importiert</numerusform>
            <numerusform>{n} Layouts importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout was imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Kein Layout importiert</translation>
    </message>
    <message numerus="yes">
        <source>Best: {n} selections</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>
            <numerusform>Rekord: {n} Auswahl</numerusform>
            <numerusform>Rekord: {n} Auswahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet cleared</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Compass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Crescent</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Mondsichel</translation>
    </message>
    <message>
        <source>Endless Knot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Endloser Knoten</translation>
    </message>
    <message>
        <source>Fan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Große Pyramide</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Papierdrachen</translation>
    </message>
    <message>
        <source>Koi</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Lily Pond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Seerosenteich</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lotus</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Mondtor</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Eule</translation>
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
        <translation>Palast</translation>
    </message>
    <message>
        <source>Pebble</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Phönix</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Windrädchen</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Reisterrassen</translation>
    </message>
    <message>
        <source>River Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Flussdrache</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Spiral</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Tapestry</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Wandteppich</translation>
    </message>
    <message>
        <source>Teacup</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Teetasse</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Temple Bell</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tempelglocke</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Drei Gipfel</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Click two identical tiles that a line of at most two bends can join. The line crosses only empty space, and may go round the outside.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Klicke auf zwei gleiche Steine, die eine Linie mit höchstens zwei Knicken verbindet. Sie führt nur über freie Felder, auch außen herum.</translation>
    </message>
    <message numerus="yes">
        <source>{n} hints</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} Tipp</numerusform>
            <numerusform>{n} Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle ({left})</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Mischen ({left})</translation>
    </message>
    <message>
        <source>Redos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Brett abgeräumt!</translation>
    </message>
    <message>
        <source>Go back in as practice</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Als Übung fortsetzen</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Kein Paar und kein Mischen mehr übrig.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Dieses Spiel wurde aufgegeben.</translation>
    </message>
    <message>
        <source>See where it went wrong</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Fehler ansehen</translation>
    </message>
    <message>
        <source>Game lost</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Spiel verloren</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Deine Bestzeit ist {time}.</translation>
    </message>
    <message>
        <source>It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Das zählt als gespielt und nicht gewonnen.</translation>
    </message>
    <message>
        <source>Your own game is still waiting behind this one. It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Dein eigenes Spiel wartet noch im Hintergrund. Es zählt als gespielt und nicht gewonnen.</translation>
    </message>
    <message>
        <source>Abandon the game in progress?</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Das laufende Spiel aufgeben?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Auf&amp;geben</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Zur letzten lösbaren Stellung</translation>
    </message>
    <message>
        <source>You are already playing this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Dieses Spiel spielst du bereits.</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Taking pairs at random clears this deal {share} of the time.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Mit zufälligen Paaren geht dieses Spiel in {share} der Fälle auf.</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>ui/connect/mode.py</extracomment>
        <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is {n} days.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>
            <numerusform>Deine Tagesserie: {n} Tag.</numerusform>
            <numerusform>Deine Tagesserie: {n} Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Kopiert: {code}</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Wird ausgeteilt…</translation>
    </message>
    <message>
        <source>Choosing a deal that can be cleared.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ein lösbares Spiel wird gesucht.</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>No pairs left to take</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Keine Paare mehr möglich</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>This board can no longer be cleared as it lies</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>So ist dieses Brett nicht mehr lösbar</translation>
    </message>
    <message numerus="yes">
        <source>{face} taken. {n} tiles left.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>Genommen: {face}. Noch {n} Stein.</numerusform>
            <numerusform>Genommen: {face}. Noch {n} Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {first}; and {second}.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Tipp: {first}; und {second}.</translation>
    </message>
    <message>
        <source>Mahjong Connect is running already, but does not answer. Close it and try again.</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>Mahjong Connect läuft bereits, antwortet aber nicht. Schließe es und versuche es erneut.</translation>
    </message>
    <message>
        <source>{message}</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>{message}</translation>
    </message>
    <message>
        <source>{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, and open that here.</source>
        <extracomment>engine/solitaire/entry.py</extracomment>
        <translation>{cause} Bitte die Person, die den Code geschickt hat, um die Layoutdatei oder um das Spiel selbst (Speichern unter) und öffne die Datei hier.</translation>
    </message>
    <message>
        <source>A challenge goes by its date, such as 2027-01-31.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>Eine Aufgabe wird mit ihrem Datum angegeben, etwa 2027-01-31.</translation>
    </message>
    <message>
        <source>The challenge of {day} is for the other puzzle.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>Die Aufgabe vom {day} gehört zum anderen Rätsel.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Die Hand hat {size} Steine, wobei ein Kong als drei zählt. Sie braucht 14, mit dem Gewinnstein zuletzt.</translation>
    </message>
    <message>
        <source>There is no {tile} left in the wall to be an indicator.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>In der Mauer ist kein Stein {tile} mehr, der Anzeiger sein könnte.</translation>
    </message>
    <message>
        <source>This hand cannot have a red {tile}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Diese Hand kann {tile} nicht als roten Stein enthalten.</translation>
    </message>
    <message>
        <source>The game is over, so no hand can follow.</source>
        <extracomment>games/table/ledger.py</extracomment>
        <translation>Das Spiel ist vorbei, es kann keine Hand mehr folgen.</translation>
    </message>
    <message>
        <source>The hand is called off, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>Die Hand wird abgebrochen, und niemand punktet.</translation>
    </message>
    <message>
        <source>These rules need exactly four players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Diese Regeln brauchen genau vier Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>These rules have no option "{option}". They have: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Diese Regeln haben keine Option „{option}“. Es gibt: {names}.</translation>
    </message>
    <message>
        <source>The option "{option}" is one of: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Für die Option „{option}“ ist möglich: {names}.</translation>
    </message>
    <message>
        <source>The pair is of white, green or red dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Das Paar besteht aus weißen, grünen oder roten Drachen.</translation>
    </message>
    <message>
        <source>Won with the last tile that may be drawn.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mit dem letzten Stein gewonnen, der gezogen werden darf.</translation>
    </message>
    <message>
        <source>Won with the discard that follows the last draw.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mit dem Abwurf nach dem letzten gezogenen Stein gewonnen.</translation>
    </message>
    <message>
        <source>Every tile is of one suit, with no wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Alle Steine sind von einer Farbe, ohne Wind oder Drachen.</translation>
    </message>
    <message>
        <source>Plum, orchid, chrysanthemum and bamboo.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pflaume, Orchidee, Chrysantheme und Bambus.</translation>
    </message>
    <message>
        <source>Spring, summer, autumn and winter.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Frühling, Sommer, Herbst und Winter.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all three dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs oder Kongs aller drei Drachen.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all four winds.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs oder Kongs aller vier Winde.</translation>
    </message>
    <message>
        <source>Every set and the pair is of 1s or of 9s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Jede Figur und das Paar bestehen aus Einsen oder Neunen.</translation>
    </message>
    <message>
        <source>A layout needs a name.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Ein Layout braucht einen Namen.</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or BMP picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} ist kein JPEG-, PNG- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>{name} is {width} × {height} pixels, and a picture may have {limit} million at most.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} hat {width} × {height} Pixel, ein Bild darf aber höchstens {limit} Millionen haben.</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be read as a picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} ist beschädigt und lässt sich nicht als Bild lesen.</translation>
    </message>
    <message>
        <source>First Line</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Erste Linie</translation>
    </message>
    <message>
        <source>Clear a Connect board.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein Connect-Brett ab.</translation>
    </message>
    <message>
        <source>Sharp Eyes</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Adlerauge</translation>
    </message>
    <message>
        <source>Clear 25 Connect boards unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume 25 Connect-Bretter ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Flinke Finger</translation>
    </message>
    <message>
        <source>Clear a full Small board unaided in under 90 seconds.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein volles kleines Brett ohne Hilfe in unter 90 Sekunden ab.</translation>
    </message>
    <message>
        <source>Long Stride</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Große Schritte</translation>
    </message>
    <message>
        <source>Clear a full Large board unaided in under six minutes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein volles großes Brett ohne Hilfe in unter sechs Minuten ab.</translation>
    </message>
    <message>
        <source>Against the Odds</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Allen Widrigkeiten zum Trotz</translation>
    </message>
    <message>
        <source>Clear a Hard Connect board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein schweres Connect-Brett ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>Giant Slayer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Riesenbezwinger</translation>
    </message>
    <message>
        <source>Clear a Giant board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein Brett mit 30 × 16 Feldern ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>Every Current</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Mit jedem Strom</translation>
    </message>
    <message>
        <source>Clear a board under each of the twelve flows.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume mit jeder der zwölf Strömungen ein Brett ab.</translation>
    </message>
    <message>
        <source>Shape Shifter</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Formwandler</translation>
    </message>
    <message>
        <source>Clear boards of ten different shapes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume Bretter in zehn verschiedenen Formen ab.</translation>
    </message>
    <message>
        <source>Stone Garden</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Steingarten</translation>
    </message>
    <message>
        <source>Clear a board with eight or more stones unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein Brett mit mindestens acht Felsen ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>Make Way</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Platz da</translation>
    </message>
    <message>
        <source>Clear a board with pushing unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume ein Brett mit Schieben ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, up to three times the points. A clear adds a bonus for time and for unused shuffles. Undo takes the points back and ends the combo.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Ein Paar bringt 20 Punkte und 10 weitere für jeden Knick. Folgt das nächste binnen fünf Sekunden, steigt die Kombo bis zur dreifachen Punktzahl. Ein abgeräumtes Brett bringt einen Bonus für die Zeit und für gespartes Mischen. Zurück nimmt die Punkte wieder weg und beendet die Kombo.</translation>
    </message>
    <message>
        <source>Each kind of board keeps a top ten by score and by time, of wins without help. A deal that you have seen before is a replay, and enters no top ten.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Jede Art von Brett hat Top Ten nach Punkten und nach Zeit, für Siege ohne Hilfe. Ein schon gesehenes Spiel gilt als Wiederholung und kommt nicht in die Top Ten.</translation>
    </message>
    <message>
        <source>New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals are seldom cleared by luck. Press N for the next board of the same kind.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Unter Neu ▸ Mehr Optionen gibt es das Folgende, dazu Größen bis 30 × 16, Formen und die Stufe Schwer, die sich selten mit Glück lösen lässt. N gibt das nächste Brett derselben Art.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>After each pair the tiles slide as far as they can, the way that the arrows point.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nach jedem Paar rutschen die Steine in Pfeilrichtung, so weit sie können.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>They never move or leave. No line crosses one, and sliding tiles stop at it.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Sie bleiben immer liegen. Keine Linie führt hindurch, und rutschende Steine halten davor an.</translation>
    </message>
    <message>
        <source>Pushing</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight line joins it to its twin. Drag it there, or choose both tiles and then one of the ways.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Linien biegen nur einmal ab, doch ein Stein darf die Steine vor sich in eine Lücke schieben, bis ihn eine gerade Linie mit seinem Zwilling verbindet. Dazu den Stein ziehen, oder beide Steine und dann einen der Wege wählen.</translation>
    </message>
    <message>
        <source>Before the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Vor dem Schieben</translation>
    </message>
    <message>
        <source>After the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nach dem Schieben</translation>
    </message>
    <message>
        <source>Huge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gigantisch</translation>
    </message>
    <message>
        <source>Still</source>
        <comment>no flow</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ruhend</translation>
    </message>
    <message>
        <source>Rising</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Leftward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Rightward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Apart, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Senkrecht auseinander</translation>
    </message>
    <message>
        <source>Apart, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Waagerecht auseinander</translation>
    </message>
    <message>
        <source>Together, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Senkrecht zusammen</translation>
    </message>
    <message>
        <source>Together, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Waagerecht zusammen</translation>
    </message>
    <message>
        <source>Crossing, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Waagerecht gegenläufig</translation>
    </message>
    <message>
        <source>Crossing, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Senkrecht gegenläufig</translation>
    </message>
    <message>
        <source>Outward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Inward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Nach innen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Heart</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Stern</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Teapot</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>for a lock</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Katze</translation>
    </message>
    <message numerus="yes">
        <source>{n} stones</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} Fels</numerusform>
            <numerusform>{n} Felsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} shuffles</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n}-mal Mischen</numerusform>
            <numerusform>{n}-mal Mischen</numerusform>
        </translation>
    </message>
    <message>
        <source>No undo</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ohne Zurück</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>&amp;Mehr Optionen</translation>
    </message>
    <message>
        <source>Plain &amp;board</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Einfaches &amp;Brett</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>size</comment>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>&amp;Pushing</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>S&amp;chieben</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push its row or column.</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Linien biegen nur einmal ab, doch ein Stein darf seine Reihe oder Spalte schieben.</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Form:</translation>
    </message>
    <message>
        <source>&amp;Flow:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Strömung:</translation>
    </message>
    <message>
        <source>St&amp;ones:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>F&amp;elsen:</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} up by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Den Stein in Reihe {row}, Spalte {column} um {distance} nach oben schieben.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} down by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Den Stein in Reihe {row}, Spalte {column} um {distance} nach unten schieben.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} left by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Den Stein in Reihe {row}, Spalte {column} um {distance} nach links schieben.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} right by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Den Stein in Reihe {row}, Spalte {column} um {distance} nach rechts schieben.</translation>
    </message>
    <message>
        <source>Stone, row {row}, column {column}</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Fels, Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>Join them without pushing.</source>
        <extracomment>ui/connect/pushing.py</extracomment>
        <translation>Ohne Schieben verbinden.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Very many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Sehr viele Lösungswege</translation>
    </message>
    <message>
        <source>Many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Viele Lösungswege</translation>
    </message>
    <message>
        <source>Some ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Einige Lösungswege</translation>
    </message>
    <message>
        <source>Few ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Wenige Lösungswege</translation>
    </message>
    <message>
        <source>Unaided wins</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>{face} selected.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>{face} ausgewählt.</translation>
    </message>
    <message>
        <source>Selection cleared.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Auswahl aufgehoben.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles on the board.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} Stein auf dem Brett.</numerusform>
            <numerusform>{n} Steine auf dem Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: this board can still be cleared.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Ja: Dieses Brett ist noch lösbar.</translation>
    </message>
    <message>
        <source>The coach does not know. This board is too tangled to decide.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Der Coach weiß es nicht. Dieses Brett ist zu verzwickt.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it keeps the board winnable.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Dieses Paar ist erlaubt, aber der Coach weiß nicht, ob das Brett damit lösbar bleibt.</translation>
    </message>
    <message>
        <source>This is practice: it changes no statistic.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Das ist eine Übung: Die Statistik bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is more than one way. Choose with the round buttons.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Es gibt mehrere Wege. Die runden Knöpfe wählen einen aus.</translation>
    </message>
    <message>
        <source>The board can be cleared from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Das Brett ist von hier aus lösbar. Einige spätere Stellungen konnte der Coach nicht beurteilen.</translation>
    </message>
    <message numerus="yes">
        <source>The board can be cleared. {n} shuffles left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Das Brett ist lösbar. Du kannst noch {n}-mal mischen.</numerusform>
            <numerusform>Das Brett ist lösbar. Du kannst noch {n}-mal mischen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those faces are different.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Diese Motive sind verschieden.</translation>
    </message>
    <message>
        <source>Too many bends: a line may turn twice at most.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Zu viele Knicke: Eine Linie darf höchstens zweimal abbiegen.</translation>
    </message>
    <message numerus="yes">
        <source>No way through: {n} tiles are in the way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Kein Durchkommen: {n} Stein ist im Weg.</numerusform>
            <numerusform>Kein Durchkommen: {n} Steine sind im Weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>A push must bring the tile into line with a twin.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Das Schieben muss den Stein in eine Reihe mit einem Zwilling bringen.</translation>
    </message>
    <message numerus="yes">
        <source>Covered: {n} tiles above must go first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Bedeckt: {n} Stein darüber muss zuerst weg.</numerusform>
            <numerusform>Bedeckt: {n} Steine darüber müssen zuerst weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked on both sides: clear its left or its right first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Beidseitig blockiert: Räume zuerst links oder rechts frei.</translation>
    </message>
    <message>
        <source>No pair can be taken as the board lies.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>In dieser Stellung lässt sich kein Paar nehmen.</translation>
    </message>
    <message>
        <source>Three suits, four winds and three dragons.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Drei Farben, vier Winde und drei Drachen.</translation>
    </message>
    <message>
        <source>Welcome to the table. The large tiles at the bottom are your hand, and only you can see them. There are 34 kinds of tile, and four of each kind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Willkommen am Tisch. Die großen Steine unten sind deine Hand, und nur du siehst sie. Es gibt 34 Sorten von Steinen, jede viermal.</translation>
    </message>
    <message>
        <source>Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. Choose the 7 of Circles in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die meisten Steine gehören zu einer Farbe mit den Zahlen 1 bis 9. Das sind die Kreise: Zähle die Scheiben. Wähle Kreis 7 in deiner Hand.</translation>
    </message>
    <message>
        <source>The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. Choose the 1 of Bamboo.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die zweite Farbe ist Bambus: Zähle die Stäbe. Nur die 1 ist anders, sie zeigt einen Vogel. Wähle Bambus 1.</translation>
    </message>
    <message>
        <source>The third suit is Characters, with a Chinese numeral above a red sign. The small figure in the corner gives the number. Choose the 5 of Characters.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die dritte Farbe sind die Zeichen: eine chinesische Zahl über einem roten Zeichen. Die kleine Ziffer in der Ecke nennt den Wert. Wähle Zeichen 5.</translation>
    </message>
    <message>
        <source>These are the four winds: East, South, West and North. Choose the West wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Das sind die vier Winde: Ost, Süd, West und Nord. Wähle den Westwind.</translation>
    </message>
    <message>
        <source>These are the three dragons: White, Green and Red. Choose the dragon in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Das sind die drei Drachen: Weiß, Grün und Rot. Wähle den Drachen in deiner Hand.</translation>
    </message>
    <message>
        <source>Winds and dragons together are called honours. Which of these is an honour?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Winde und Drachen heißen zusammen Bildsteine. Welcher hier ist ein Bildstein?</translation>
    </message>
    <message>
        <source>The blue frame is the White dragon. Honours have no suit and no number.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Der blaue Rahmen ist der Weiße Drache. Bildsteine haben weder Farbe noch Zahl.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Dein erster Sieg</translation>
    </message>
    <message>
        <source>Draw, discard, and finish four sets and a pair.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ziehen, abwerfen, vier Figuren und ein Paar bilden.</translation>
    </message>
    <message>
        <source>On each turn you draw a tile and then discard one. You deal, so you have your draw already. Your North wind goes with nothing: choose it, and choose it again to discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>In jedem Zug ziehst du einen Stein und wirfst einen ab. Als Geber hast du schon gezogen. Dein Nordwind passt zu nichts: Wähle ihn, und wähle ihn noch einmal, um ihn abzuwerfen.</translation>
    </message>
    <message>
        <source>The others have had their turns, and you drew the 3 of Characters, set apart on the right. With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die anderen waren dran, und du hast Zeichen 3 gezogen, rechts etwas abgesetzt. Mit deiner 2 und 4 ergibt das einen Chow. Wirf nun den Stein ab, der zu nichts passt.</translation>
    </message>
    <message>
        <source>You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. A hand that lacks only one tile is called ready.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du hast drei Figuren und ein Paar, und Bambus 6 oder 9 ergäbe die vierte Figur. Eine Hand, der nur ein Stein fehlt, heißt wartend.</translation>
    </message>
    <message>
        <source>The tile that you have just drawn is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Der eben gezogene Stein hilft nicht. Wirf ihn ab.</translation>
    </message>
    <message>
        <source>The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Bambus 6! Das sind vier Figuren und ein Paar. Wähle Mahjong, um zu gewinnen.</translation>
    </message>
    <message>
        <source>You have won a hand. The first player to finish wins, and if the wall of face-down tiles runs out before that, nobody does.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du hast eine Hand gewonnen. Wer zuerst fertig ist, gewinnt. Ist die Mauer aus verdeckten Steinen vorher aufgebraucht, gewinnt niemand.</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>a hand's value</comment>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Join twins with a line</source>
        <extracomment>ui/connect/home.py</extracomment>
        <translation>Verbinde Zwillinge</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Medaillen an {done} von {count} Tagen. Ein voller Monat bringt einen Pokal, und du kannst jeden Tag nachholen.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Das Ergebnis ist kopiert.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>{n} trophies</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} Pokal</numerusform>
            <numerusform>{n} Pokale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} Tag</numerusform>
            <numerusform>{n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>in Folge</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Start&amp;seite</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message numerus="yes">
        <source>{n} days unaided</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} ohne Hilfe</numerusform>
            <numerusform>{n} ohne Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>a clear</comment>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>{n} tries</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} Versuch</numerusform>
            <numerusform>{n} Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Gold medal: unaided</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Goldmedaille: ohne Hilfe</translation>
    </message>
    <message>
        <source>Silver medal: with help</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Silbermedaille: mit Hilfe</translation>
    </message>
    <message>
        <source>No trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Kein Pokal</translation>
    </message>
    <message>
        <source>Gold trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Goldpokal</translation>
    </message>
    <message>
        <source>Silver trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Silberpokal</translation>
    </message>
    <message>
        <source>{rank} of Animals</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Tier {rank}</translation>
    </message>
    <message>
        <source>{rank} of Fruit</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Obst {rank}</translation>
    </message>
    <message>
        <source>{rank} of Things</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Ding {rank}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, in Qt's notation</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Golden tile</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Goldener Stein</translation>
    </message>
    <message>
        <source>One suit</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Level ground</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Schatzsuche</translation>
    </message>
    <message>
        <source>Dragon hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Drachenjagd</translation>
    </message>
    <message>
        <source>Landslide</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Erdrutsch</translation>
    </message>
    <message>
        <source>Challenge: {kind}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Aufgabe: {kind}</translation>
    </message>
    <message>
        <source>Dig out the golden tile and take it</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Lege den goldenen Stein frei und nimm ihn</translation>
    </message>
    <message>
        <source>Take every tile above the bottom layer</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Nimm alle Steine über der untersten Ebene</translation>
    </message>
    <message>
        <source>Take all twelve dragons in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Nimm alle zwölf Drachen in {time}</translation>
    </message>
    <message>
        <source>Clear the falling board in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Räume das fallende Brett in {time} ab</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>In the way</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Im Weg</translation>
    </message>
    <message>
        <source>Pairs to spend</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Paare übrig</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>The tiles still allow the goal, if you are quick enough.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Die Steine lassen das Ziel noch zu, wenn du schnell genug bist.</translation>
    </message>
    <message>
        <source>Yes: the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Ja: Das Ziel ist noch erreichbar.</translation>
    </message>
    <message>
        <source>The coach does not know whether the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Der Coach weiß nicht, ob das Ziel noch erreichbar ist.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it leads to the goal.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Dieses Paar ist erlaubt, aber der Coach weiß nicht, ob es zum Ziel führt.</translation>
    </message>
    <message>
        <source>The goal can be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Von hier aus ist das Ziel erreichbar.</translation>
    </message>
    <message>
        <source>The tiles allow the goal from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Von hier aus lassen die Steine das Ziel zu. Einige spätere Stellungen konnte der Coach nicht klären.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Ziel erreicht!</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Von hier aus ist das Ziel nicht erreichbar.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message numerus="yes">
        <source>You have spent your {n} pairs.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Du hast dein Paar verbraucht.</numerusform>
            <numerusform>Du hast deine {n} Paare verbraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Golden tiles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Goldene Steine</translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Obere Steine</translation>
    </message>
    <message>
        <source>Dragons</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>A gold medal, for a clear with no help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Eine Goldmedaille: ohne Hilfe gelöst.</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Deine Goldmedaille bleibt.</translation>
    </message>
    <message>
        <source>A silver medal, because you had help on this deal before.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Eine Silbermedaille, denn du hattest bei diesem Spiel schon Hilfe.</translation>
    </message>
    <message>
        <source>A silver medal, for a clear with help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Eine Silbermedaille: mit Hilfe gelöst.</translation>
    </message>
    <message>
        <source>{trophy} for {month}!</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>{trophy} für {month}!</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/puzzle/home.py</extracomment>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Goal out of reach</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ziel unerreichbar</translation>
    </message>
    <message>
        <source>The goal can no longer be reached</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Das Ziel ist nicht mehr erreichbar</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>The goal was missed</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the goal in reach.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Du hast das Paar mit den Kreuzen genommen ({taken}). Mit dem golden gestrichelten Paar ({better}) wäre das Ziel erreichbar geblieben.</translation>
    </message>
    <message>
        <source>Move {number} put the goal out of reach</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Zug {number} machte das Ziel unerreichbar</translation>
    </message>
    <message>
        <source>The goal went out of reach between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Zwischen Zug {first} und Zug {last} wurde das Ziel unerreichbar</translation>
    </message>
    <message>
        <source>No hints are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Du hast keine Tipps mehr.</translation>
    </message>
    <message>
        <source>No shuffles are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Du kannst nicht mehr mischen.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>This was practice, so no statistic has changed.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Das war eine Übung, die Statistik bleibt unverändert.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a hint.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Es zählt nicht als Rekord, weil du einen Tipp genutzt hast.</translation>
    </message>
    <message>
        <source>It does not count for your best, because the coach helped.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Es zählt nicht als Rekord, weil der Coach geholfen hat.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used Undo.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Es zählt nicht als Rekord, weil du einen Zug zurückgenommen hast.</translation>
    </message>
    <message>
        <source>Your game in progress is kept for later.</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Dein laufendes Spiel bleibt für später erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>{n} finished games could not be stored.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>
            <numerusform>Ein beendetes Spiel konnte nicht gespeichert werden.</numerusform>
            <numerusform>{n} beendete Spiele konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save each as a file on another disk, or it will be lost.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Speichere jedes als Datei auf einem anderen Laufwerk, sonst geht es verloren.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>a set of tiles</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Porzellan</translation>
    </message>
    <message>
        <source>Fine and calm, for large boards</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Fein und ruhig, für große Bretter</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ein JPEG-, PNG- oder BMP-Bild mit bis zu {megabytes} MB und {pixels} Millionen Pixeln</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Nebelberge</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bambushain</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Koiteich</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>a scene</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Laternen</translation>
    </message>
    <message>
        <source>Red Lacquer</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Rotlack</translation>
    </message>
    <message>
        <source>My Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mein Bild</translation>
    </message>
    <message numerus="yes">
        <source>{n} achievements earned</source>
        <extracomment>ui/shell/statistics/awards.py</extracomment>
        <translation>
            <numerusform>Erfolg freigeschaltet</numerusform>
            <numerusform>{n} Erfolge freigeschaltet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title} in your last {n} games</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>
            <numerusform>{title} in deinem letzten Spiel</numerusform>
            <numerusform>{title} in deinen letzten {n} Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>The Journey and the Arcade cannot be raced.</source>
        <extracomment>engine/connect/race.py</extracomment>
        <translation>In Reise und Arcade gibt es keine Rennen.</translation>
    </message>
    <message>
        <source>There is no seat {seat} at this table.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>An diesem Tisch gibt es keinen Platz {seat}.</translation>
    </message>
    <message>
        <source>Joining took too long.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Der Beitritt hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Zu viele Nachrichten auf einmal.</translation>
    </message>
    <message>
        <source>Join the game first.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Tritt zuerst dem Spiel bei.</translation>
    </message>
    <message>
        <source>The host has another version of Mahjong Connect.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Der Gastgeber hat eine andere Version von Mahjong Connect.</translation>
    </message>
    <message>
        <source>This link is not for the game that is being hosted here.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Dieser Link gehört nicht zu dem Spiel, das hier läuft.</translation>
    </message>
    <message>
        <source>You no longer have a seat in this game.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Du hast in diesem Spiel keinen Platz mehr.</translation>
    </message>
    <message>
        <source>A link looks like {example}.</source>
        <extracomment>engine/together/link.py</extracomment>
        <translation>Ein Link sieht so aus: {example}.</translation>
    </message>
    <message>
        <source>A message could not be understood: {cause}</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Eine Nachricht war unverständlich: {cause}</translation>
    </message>
    <message>
        <source>A name has 1 to 24 characters.</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Ein Name hat 1 bis 24 Zeichen.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <extracomment>engine/together/party.py</extracomment>
        <translation>Der Gastgeber hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>The host has taken you off your seat.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>Der Gastgeber hat dich von deinem Platz entfernt.</translation>
    </message>
    <message>
        <source>You have taken this seat on another screen.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>Du hast diesen Platz auf einem anderen Gerät eingenommen.</translation>
    </message>
    <message>
        <source>That game has {seats} seats, and {people} people are here.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Das Spiel hat {seats} Plätze, aber {people} Personen sind hier.</translation>
    </message>
    <message>
        <source>This game has already started. The host can give you a seat.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Dieses Spiel läuft schon. Der Gastgeber kann dir einen Platz geben.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>"{address}" is not a network address.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>„{address}“ ist keine Netzwerkadresse.</translation>
    </message>
    <message>
        <source>Cannot listen at {address}: {cause}.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>Kein Empfang unter {address} möglich: {cause}.</translation>
    </message>
    <message>
        <source>Arcade has no pace "{pace}".</source>
        <extracomment>games/connect/arcade.py</extracomment>
        <translation>Arcade hat kein Tempo „{pace}“.</translation>
    </message>
    <message>
        <source>The Journey has levels 1 to {last}.</source>
        <extracomment>games/connect/journey.py</extracomment>
        <translation>Die Reise hat die Level 1 bis {last}.</translation>
    </message>
    <message>
        <source>This board is too small for stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Dieses Brett ist zu klein für Felsen.</translation>
    </message>
    <message>
        <source>A new deal is likely to be worth more than this hand.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Neue Steine sind wohl mehr wert als diese Hand.</translation>
    </message>
    <message>
        <source>The hand is ready, and declaring it is worth the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Die Hand wartet, und die Ansage ist das Risiko wert.</translation>
    </message>
    <message>
        <source>The hand is ready, but declaring it would not repay the deposit and the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Die Hand wartet, doch die Ansage wäre Einsatz und Risiko nicht wert.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this one does more for “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Ein anderer Abwurf ist schneller, doch dieser bringt mehr für „{aim}“.</translation>
    </message>
    <message>
        <source>Another discard would leave the hand ready, but not worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Nach einem anderen Abwurf wäre die Hand wartend, aber zum Gewinnen zu wenig wert.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand should score more.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Ein anderer Abwurf ist schneller, doch diese Hand dürfte mehr bringen.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand is likelier to win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Ein anderer Abwurf ist schneller, doch diese Hand gewinnt eher.</translation>
    </message>
    <message>
        <source>That leaves the hand ready, though it must gain in value before it can win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Damit wartet die Hand, muss zum Gewinnen aber noch wertvoller werden.</translation>
    </message>
    <message>
        <source>It brings the hand nearer to “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Das bringt die Hand näher an „{aim}“.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but on balance it does better than passing.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Das bringt dich nicht näher, ist aber insgesamt besser als Passen.</translation>
    </message>
    <message>
        <source>Taking it would leave no way in sight to a hand that is worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Nimmst du ihn, ist keine Hand mehr in Sicht, die zum Gewinnen genug wert ist.</translation>
    </message>
    <message>
        <source>Taking it would lead away from “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Ihn zu nehmen führte weg von „{aim}“.</translation>
    </message>
    <message>
        <source>Your hand should score more without it.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Ohne ihn dürfte deine Hand mehr bringen.</translation>
    </message>
    <message>
        <source>No yaku: the hand is complete, but it cannot win without one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Kein Yaku: Die Hand ist vollständig, kann aber ohne Yaku nicht gewinnen.</translation>
    </message>
    <message>
        <source>No yaku: this open hand is ready, but it cannot win as it is.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Kein Yaku: Diese offene Hand wartet, kann so aber nicht gewinnen.</translation>
    </message>
    <message>
        <source>No yaku: without riichi this hand wins only by drawing its tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Kein Yaku: Ohne Riichi gewinnt diese Hand nur mit selbst gezogenem Stein.</translation>
    </message>
    <message>
        <source>Only some of the winning tiles give this hand a yaku.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Nur manche Gewinnsteine geben dieser Hand ein Yaku.</translation>
    </message>
    <message>
        <source>No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Kein Yaku in Sicht: Eine offene Hand kann kein Riichi ansagen und braucht ein anderes Yaku.</translation>
    </message>
    <message>
        <source>Claiming this tile gives up riichi, and the hand has no other yaku in sight.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Mit diesem Ruf verzichtest du auf Riichi, und kein anderes Yaku ist in Sicht.</translation>
    </message>
    <message>
        <source>Safe: whoever is in riichi has discarded this tile, and cannot win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicher: Wer im Riichi ist, hat diesen Stein abgeworfen und kann mit ihm nicht gewinnen.</translation>
    </message>
    <message>
        <source>Safe: this tile was let go after the riichi, so that player can no longer win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicher: Wer im Riichi ist, ließ diesen Stein durch und kann mit ihm nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>Safer: only one more of this honour is unseen, so it cannot make a pung.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Von diesem Bildstein ist nur noch einer ungesehen, ein Pong ist also unmöglich.</translation>
    </message>
    <message>
        <source>Safe: you can see all four of this honour, so nobody holds one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicher: Du siehst alle vier dieses Bildsteins, also hält niemand einen.</translation>
    </message>
    <message>
        <source>Safer: you can see all four of this honour. Only thirteen orphans can win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Du siehst alle vier dieses Bildsteins. Nur „Dreizehn Waisen“ kann mit ihm gewinnen.</translation>
    </message>
    <message>
        <source>Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Die {rank} dieser Farbe ist sicher, also wartet niemand zweiseitig auf diesen Stein.</translation>
    </message>
    <message>
        <source>Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Du siehst jede {rank} dieser Farbe, also wartet niemand zweiseitig auf diesen Stein.</translation>
    </message>
    <message>
        <source>Safer: the tiles that you can see leave no two-sided wait that wins on this one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Die sichtbaren Steine schließen zweiseitiges Warten auf diesen aus.</translation>
    </message>
    <message>
        <source>Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sicherer: Die {low} und die {high} dieser Farbe sind sicher, also wartet niemand zweiseitig auf diesen Stein.</translation>
    </message>
    <message numerus="yes">
        <source>{n} other players have discarded it.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>{n} Mitspieler hat ihn abgeworfen.</numerusform>
            <numerusform>{n} Mitspieler haben ihn abgeworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An honour of which you can see all four: it fits no pair, pung or chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Ein Bildstein, von dem du alle vier siehst: Er passt in kein Paar, keinen Pong und keinen Chow.</translation>
    </message>
    <message numerus="yes">
        <source>An honour fits no chow, and {n} more are unseen.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>Ein Bildstein passt in keinen Chow, und {n} weiterer ist ungesehen.</numerusform>
            <numerusform>Ein Bildstein passt in keinen Chow, und {n} weitere sind ungesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A 1 or a 9 fits only one chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Eine 1 oder 9 passt nur in einen Chow.</translation>
    </message>
    <message>
        <source>A 2 or an 8 fits two chows.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Eine 2 oder 8 passt in zwei Chows.</translation>
    </message>
    <message>
        <source>A middle tile fits three chows, and nobody else has a discard of it showing.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Ein mittlerer Stein passt in drei Chows, und bei keinem Mitspieler liegt er als Abwurf.</translation>
    </message>
    <message>
        <source>Chinese Official: eight fan</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Chinesisch offiziell: acht Fan</translation>
    </message>
    <message>
        <source>Reach the minimum with three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Erreiche das Minimum mit drei Chows in drei Farben.</translation>
    </message>
    <message>
        <source>These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn them all: most wins are built on three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Diese Regeln kennen 81 Muster, und ein Sieg braucht 8 Fan, ohne Blumen. Du musst nicht alle lernen: Die meisten Siege beruhen auf drei Chows in drei Farben.</translation>
    </message>
    <message>
        <source>The same chow in each suit is a mixed triple chow, worth 8 fan.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Derselbe Chow in jeder Farbe ist ein gemischter Dreifach-Chow und zählt 8 Fan.</translation>
    </message>
    <message>
        <source>1 to 9 across the three suits is a mixed straight, also worth 8.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>1 bis 9 über alle drei Farben ist eine gemischte Straße und zählt auch 8.</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth 6, so it needs 2 more from small patterns.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Ein Chow in jeder Farbe, jeder um eins höher, sind gemischte versetzte Chows. Das zählt 6, es fehlen also 2 aus kleinen Mustern.</translation>
    </message>
    <message>
        <source>You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind to be ready.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Du hast Zeichen 234, Kreis 345 sowie Bambus 4 und 5. Wirf den Ostwind ab, dann wartest du.</translation>
    </message>
    <message>
        <source>A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Bambus 3 oder 6 würde deine Hand vervollständigen. Welcher Stein ergibt gemischte versetzte Chows?</translation>
    </message>
    <message>
        <source>456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could not win on it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>456 ist um eins höher als 345. Eine abgeworfene 3 brächte nur 7 Fan, und du könntest damit nicht gewinnen.</translation>
    </message>
    <message>
        <source>Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 would spoil all simples, so discard it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Kleine Muster summieren sich: Nur Chows, nur Nebensteine und verdeckte Hand zählen je 2 Fan. Eine 9 ist kein Nebenstein, also wirf sie ab.</translation>
    </message>
    <message>
        <source>Discard the Red dragon, and wait for the 6.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Wirf den Roten Drachen ab und warte auf die 6.</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo. Choose Mahjong.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Da ist Bambus 6. Wähle Mahjong.</translation>
    </message>
    <message>
        <source>12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, and the discarder pays the fan as well.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>12 Fan: 6 für die versetzten Chows und 6 aus den drei kleinen Mustern. Jeder Verlierer zahlt 8, und wer abgeworfen hat, zahlt die Fan dazu.</translation>
    </message>
    <message>
        <source>Classical: every hand scores</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Klassisch: Jede Hand zählt</translation>
    </message>
    <message>
        <source>Points, doubles, and how to gain from a hand that you lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Punkte, Verdopplungen und wie sich auch eine verlorene Hand lohnt.</translation>
    </message>
    <message>
        <source>In the classical game any complete hand wins, but all four hands are scored. Triplets earn points, and chows earn none. Each double then doubles the sum.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Im klassischen Spiel gewinnt jede vollständige Hand, doch alle vier Hände werden gewertet. Drillinge bringen Punkte, Chows keine. Jede Verdopplung verdoppelt dann die Summe.</translation>
    </message>
    <message>
        <source>A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or dragons. Which of these earns the most?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Ein Drilling zählt mehr, wenn er verdeckt ist, und mehr aus Einsen, Neunen, Winden oder Drachen. Was bringt hier am meisten?</translation>
    </message>
    <message>
        <source>Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Verdeckt bringt er 8 Punkte. Die Fünfen bringen 4, der Chow nichts. Ein gerufener Pong bringt die Hälfte.</translation>
    </message>
    <message>
        <source>Your hand is far from complete, but its 9s and dragons score even if you lose. Discard the North wind.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Deine Hand ist längst nicht fertig, doch ihre Neunen und Drachen zählen auch, wenn du verlierst. Wirf den Nordwind ab.</translation>
    </message>
    <message>
        <source>A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Ein Roter Drache! Rufe ihn: Ein Drachendrilling verdoppelt all deine Punkte, ob du gewinnst oder nicht.</translation>
    </message>
    <message>
        <source>Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Wirf nun Bambus 1 ab und behalte deine Weißen Drachen: Schon ein Paar davon zählt 2 Punkte.</translation>
    </message>
    <message>
        <source>The South wind is not yours, nor the round's, so it would earn no double. Discard it.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Der Südwind ist weder dein Wind noch der Rundenwind und brächte keine Verdopplung. Wirf ihn ab.</translation>
    </message>
    <message>
        <source>The player on your right has won, and everybody pays the winner. But your 14 points, doubled, make 28, and the other losers owe you the difference to theirs.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Der Spieler rechts von dir hat gewonnen, und alle zahlen an ihn. Doch deine 14 Punkte ergeben verdoppelt 28, und die anderen Verlierer schulden dir die Differenz zu ihren.</translation>
    </message>
    <message>
        <source>East, the dealer, pays and receives double. As East with 28, what do you get from a loser who has 8?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Ost, der Geber, zahlt und erhält doppelt. Was bekommst du als Ost mit 28 von einem Verlierer mit 8?</translation>
    </message>
    <message>
        <source>40 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>40 Punkte</translation>
    </message>
    <message>
        <source>20 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>20 Punkte</translation>
    </message>
    <message>
        <source>56 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>56 Punkte</translation>
    </message>
    <message>
        <source>The difference is 20, and East receives double.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Die Differenz ist 20, und Ost erhält das Doppelte.</translation>
    </message>
    <message>
        <source>Sets and the pair</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Figuren und das Paar</translation>
    </message>
    <message>
        <source>What a winning hand is made of.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Woraus eine Gewinnhand besteht.</translation>
    </message>
    <message>
        <source>To win, you need four sets of three tiles, and one pair. This is a winning hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Zum Gewinnen brauchst du vier Figuren aus je drei Steinen und ein Paar. Das ist eine Gewinnhand.</translation>
    </message>
    <message>
        <source>One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Eine Art von Figur ist der Chow: drei aufeinanderfolgende Zahlen einer Farbe. Was ist ein Chow?</translation>
    </message>
    <message>
        <source>A chow has no gap and keeps to one suit. It never runs on from 9 to 1.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ein Chow hat keine Lücke und bleibt in einer Farbe. Er geht nie von der 9 zur 1 weiter.</translation>
    </message>
    <message>
        <source>The other kind is the pung: three tiles that are exactly alike. Which is a pung?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Die andere Art ist der Pong: drei völlig gleiche Steine. Was ist ein Pong?</translation>
    </message>
    <message>
        <source>Winds and dragons have no numbers, so they make pungs and pairs, but never a chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Winde und Drachen haben keine Zahlen. Sie bilden Pongs und Paare, aber nie einen Chow.</translation>
    </message>
    <message>
        <source>Your hand has one chow already. Choose any of its three tiles.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Deine Hand hat schon einen Chow. Wähle einen seiner drei Steine.</translation>
    </message>
    <message>
        <source>A pair is two tiles alike. Choose a tile of your pair, not of your pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ein Paar sind zwei gleiche Steine. Wähle einen Stein deines Paars, nicht deines Pongs.</translation>
    </message>
    <message>
        <source>Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Deine Bambus 7 und 8 sind eine Teilfigur: Ein Stein fehlt. Welcher vervollständigt sie?</translation>
    </message>
    <message>
        <source>The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Bambus 6 ergibt 6, 7, 8. Bambus 9 ginge genauso.</translation>
    </message>
    <message>
        <source>A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ein Stein, der zu nichts passt, ist ein Einzelstein und wird zuerst abgeworfen. Wähle einen.</translation>
    </message>
    <message>
        <source>Pung, chow, and when to pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pong, Chow und wann du passt.</translation>
    </message>
    <message>
        <source>You need not draw every tile yourself: you may claim one that another player has just discarded, if it finishes a set. Begin by discarding the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du musst nicht jeden Stein selbst ziehen: Einen eben abgeworfenen darfst du rufen, wenn er eine Figur vervollständigt. Wirf zuerst den Nordwind ab.</translation>
    </message>
    <message>
        <source>A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ein Roter Drache wird abgeworfen, und du hältst zwei. Einen Pong darfst du von jedem rufen. Wähle Pong.</translation>
    </message>
    <message>
        <source>A claimed set is called a meld. It lies face up beside your hand and can no longer be changed. The claim took the place of your draw, so now discard the East wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Eine gerufene Figur heißt offen. Sie liegt aufgedeckt neben deiner Hand und lässt sich nicht mehr ändern. Der Ruf ersetzt das Ziehen, also wirf nun den Ostwind ab.</translation>
    </message>
    <message>
        <source>The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, who plays just before you. Choose Chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Kreis 6 passt zu deiner 4 und 5. Einen Chow darfst du nur vom Spieler links rufen, der direkt vor dir dran ist. Wähle Chow.</translation>
    </message>
    <message>
        <source>That is three sets and a pair. Discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Das sind drei Figuren und ein Paar. Wirf deinen Einzelstein ab.</translation>
    </message>
    <message>
        <source>You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. Claim only what brings you nearer to a win: choose Pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du könntest diese 1 zum Chow rufen, doch deine 2, 3 und 4 sind schon eine Figur. Rufe nur, was dich dem Sieg näher bringt: Wähle Passen.</translation>
    </message>
    <message>
        <source>You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du wartest auf Bambus 6 oder 9. Was wirfst du ab?</translation>
    </message>
    <message>
        <source>If two players want the same discard, a win comes first, then a pung, and a chow comes last.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Wollen zwei Spieler denselben Abwurf, geht Mahjong vor, dann Pong und zuletzt Chow.</translation>
    </message>
    <message>
        <source>Kongs</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Kongs</translation>
    </message>
    <message>
        <source>Three ways to make a set of four.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Drei Wege zu einer Viererfigur.</translation>
    </message>
    <message>
        <source>Four tiles alike can be laid down as a kong, which counts as one set. You hold all four 5s of Circles. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vier gleiche Steine kannst du als Kong auslegen, der als eine Figur zählt. Du hältst viermal Kreis 5. Wähle Kong.</translation>
    </message>
    <message>
        <source>A kong uses one tile more than other sets, so you drew a replacement from the far end of the wall. This kong is called concealed, since you claimed none of it. Discard the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ein Kong braucht einen Stein mehr als andere Figuren, darum hast du vom Mauerende einen Ersatzstein gezogen. Dieser Kong heißt verdeckt, weil nichts davon gerufen ist. Wirf den Nordwind ab.</translation>
    </message>
    <message>
        <source>The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Der zweite Weg: Du hältst dreimal Bambus 8, und die vierte wird abgeworfen. Wähle Kong.</translation>
    </message>
    <message>
        <source>This replacement, the Green dragon, is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Dieser Ersatzstein, der Grüne Drache, hilft nicht. Wirf ihn ab.</translation>
    </message>
    <message>
        <source>You hold two Red dragons, and here is a third. Claim it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Du hältst zwei Rote Drachen, und hier kommt ein dritter. Rufe ihn.</translation>
    </message>
    <message>
        <source>Now discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Wirf nun deinen Einzelstein ab.</translation>
    </message>
    <message>
        <source>The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. A player who needs that very tile to win may take it, which is called robbing the kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Der dritte Weg: Du hast den vierten Roten Drachen gezogen und darfst deinen Pong ergänzen. Wähle Kong. Wer genau diesen Stein zum Sieg braucht, darf ihn nehmen: Das ist ein Kong-Raub.</translation>
    </message>
    <message>
        <source>Nobody robs it, and the replacement finishes your hand. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Niemand raubt ihn, und der Ersatzstein vervollständigt deine Hand. Wähle Mahjong.</translation>
    </message>
    <message>
        <source>With its kongs the hand has 17 tiles, but it is still four sets and a pair. In scoring, a pung and a kong are both called a triplet.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Mit ihren Kongs hat die Hand 17 Steine, bleibt aber vier Figuren und ein Paar. In der Wertung heißen Pong und Kong beide Drilling.</translation>
    </message>
    <message>
        <source>Hong Kong: three faan</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Hongkong: drei Faan</translation>
    </message>
    <message>
        <source>Why a complete hand may not win, and how to make one that does.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Warum nicht jede vollständige Hand gewinnt, und wie es doch klappt.</translation>
    </message>
    <message>
        <source>Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a pair are not enough: they must make a pattern.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Nach Hongkong-Regeln zählt eine Hand in Faan und braucht 3 zum Sieg. Vier Figuren und ein Paar reichen nicht: Sie müssen ein Muster bilden.</translation>
    </message>
    <message>
        <source>Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of these hands has one?</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Zwei Muster zählen allein 3 Faan: vier Drillinge und eine Farbe mit Bildsteinen. Welche dieser Hände hat eines?</translation>
    </message>
    <message>
        <source>Every tile is a Circle, a wind or a dragon. That is one suit with honours.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Jeder Stein ist ein Kreis, ein Wind oder ein Drache. Das ist eine Farbe mit Bildsteinen.</translation>
    </message>
    <message>
        <source>You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in the way, good as they look. Discard the 4.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Du hältst acht Kreise und zwei Paare Bildsteine. Nur Zeichen 4 und 5 stören, so gut sie auch aussehen. Wirf die 4 ab.</translation>
    </message>
    <message>
        <source>A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. Keep to your plan, and discard the 6.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Zeichen 6 hätte einen Chow ergeben, doch eine zweite Farbe kostet dich die 3 Faan. Bleib bei deinem Plan und wirf die 6 ab.</translation>
    </message>
    <message>
        <source>A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind or the round's. Discard your last Character.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Ein dritter Roter Drache. Ein Drachendrilling bringt 1 Faan, ebenso einer deines Winds oder des Rundenwinds. Wirf dein letztes Zeichen ab.</translation>
    </message>
    <message>
        <source>You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Du wartest: Kreis 3, 6 oder 9 gewinnt. Wirf den Ostwind ab.</translation>
    </message>
    <message>
        <source>The player on your left has discarded the 9 of Circles. Choose Mahjong.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Der Spieler links von dir hat Kreis 9 abgeworfen. Wähle Mahjong.</translation>
    </message>
    <message>
        <source>6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus tiles. Every faan raises the payment, and the discarder pays it all.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>6 Faan: 3 für die Farbe und je 1 für die Drachen, die verdeckte Hand und keine Bonussteine. Jedes Faan erhöht die Zahlung, und wer abgeworfen hat, zahlt alles.</translation>
    </message>
    <message>
        <source>Winds and flowers</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Winde und Blumen</translation>
    </message>
    <message>
        <source>Seats, rounds and bonus tiles in a full game.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Plätze, Runden und Bonussteine im vollen Spiel.</translation>
    </message>
    <message>
        <source>In a full game each seat has a wind. The dealer is East, and South, West and North follow in turn. The player on your left deals, and you are next. Which is your wind?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Im vollen Spiel hat jeder Platz einen Wind. Der Geber ist Ost, dann folgen Süd, West und Nord. Der Spieler links von dir gibt, danach kommst du. Welcher Wind ist deiner?</translation>
    </message>
    <message>
        <source>You are South. When the deal passes to the right, every seat's wind changes with it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Du bist Süd. Wandert das Geben nach rechts, wechselt auch der Wind jedes Platzes.</translation>
    </message>
    <message>
        <source>When everybody has dealt, a round is over. The four rounds are named after the winds too, and this is the East round. A pung of your own wind or of the round's doubles your score.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Haben alle gegeben, ist eine Runde vorbei. Auch die vier Runden heißen nach den Winden, dies ist die Ostrunde. Ein Pong deines Winds oder des Rundenwinds verdoppelt deine Punkte.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. You have just drawn one. It was laid out for you, and replaced from the far end of the wall.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Blumen und Jahreszeiten sind Bonussteine: Sie bilden keine Figuren, bringen beim Sieg aber je 4 Punkte. Du hast eben einen gezogen. Er wurde für dich ausgelegt und vom Mauerende ersetzt.</translation>
    </message>
    <message>
        <source>North is neither your wind nor the round's, so it is worth little to you. Discard it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Nord ist weder dein Wind noch der Rundenwind und nützt dir wenig. Wirf ihn ab.</translation>
    </message>
    <message>
        <source>Here is your own wind, and you hold two of them. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Hier kommt dein eigener Wind, und du hältst zwei davon. Rufe ihn.</translation>
    </message>
    <message>
        <source>Discard your last spare tile.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Wirf deinen letzten Einzelstein ab.</translation>
    </message>
    <message>
        <source>This tile finishes your hand.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dieser Stein vervollständigt deine Hand.</translation>
    </message>
    <message>
        <source>Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, and the dealer pays and receives double. The highest score after the last round wins.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dein Wind hat 28 Punkte auf 56 verdoppelt. Im Spiel über vier Runden zahlt jeder Verlierer an den Gewinner, und der Geber zahlt und erhält doppelt. Wer am Ende die meisten Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>Scoring a hand</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Eine Hand werten</translation>
    </message>
    <message>
        <source>Points first, then doubles.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Erst Punkte, dann Verdopplungen.</translation>
    </message>
    <message>
        <source>A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s, 9s, winds and dragons, which are called majors, and doubled again if you claimed none of it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ein Sieg bringt 20 Punkte. Chows zählen nichts, ein Pong zählt 2. Das verdoppelt sich bei Einsen, Neunen, Winden und Drachen, den Hauptsteinen, und noch einmal, wenn nichts davon gerufen ist.</translation>
    </message>
    <message>
        <source>You were dealt this pung of 9s, so it is concealed. What does it add?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Diesen Pong aus Neunen hattest du von Anfang an, er ist also verdeckt. Was bringt er?</translation>
    </message>
    <message>
        <source>2 for a pung, doubled for a major, and doubled again for being concealed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>2 für den Pong, verdoppelt für Hauptsteine und noch einmal, weil er verdeckt ist.</translation>
    </message>
    <message>
        <source>Some patterns double the whole score. A pung of dragons is one, so keep those two and discard a wind.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Manche Muster verdoppeln alle Punkte, etwa ein Drachen-Pong. Behalte also diese beiden und wirf einen Wind ab.</translation>
    </message>
    <message>
        <source>There is your double. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Da ist deine Verdopplung. Rufe den Stein.</translation>
    </message>
    <message>
        <source>You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for the dragons. The dragons also give one double. What is the total?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Du hast deinen Gewinnstein gezogen! Das bringt 2 Punkte zu den 20 für Mahjong, 8 für die Neunen und 4 für die Drachen. Die Drachen verdoppeln außerdem einmal. Was ergibt das?</translation>
    </message>
    <message>
        <source>34 points, doubled once, are 68. A second double would make 136.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>34 Punkte, einmal verdoppelt, sind 68. Eine zweite Verdopplung ergäbe 136.</translation>
    </message>
    <message>
        <source>Choose Mahjong, and check the sum on the score sheet.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Wähle Mahjong und prüfe die Summe in der Abrechnung.</translation>
    </message>
    <message>
        <source>The game always adds up for you. How to Play, in the Help menu, lists every pattern with an example.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Das Spiel rechnet immer für dich. Die Spielanleitung im Menü Hilfe zeigt jedes Muster mit Beispiel.</translation>
    </message>
    <message>
        <source>Good waits</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Gut warten</translation>
    </message>
    <message>
        <source>Wait for many tiles, not for few.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Warte auf viele Steine, nicht auf wenige.</translation>
    </message>
    <message>
        <source>The tiles that would finish your hand are its wait. Which part-set can be finished by two different tiles?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Die Steine, die deine Hand vervollständigen, sind ihr Wartebild. Zu welcher Teilfigur passen zwei verschiedene Steine?</translation>
    </message>
    <message>
        <source>5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Zu 5 und 6 passt eine 4 oder 7: bis zu acht Steine. Die anderen können nur auf je vier hoffen.</translation>
    </message>
    <message>
        <source>With three sets made, these two pairs are left. What would finish the hand?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Drei Figuren sind fertig, diese zwei Paare bleiben. Was vervollständigt die Hand?</translation>
    </message>
    <message>
        <source>Either pair can become a pung, and the other stays as the pair. Only two of each are left.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Jedes Paar kann zum Pong werden, das andere bleibt das Paar. Von jeder Sorte sind nur zwei übrig.</translation>
    </message>
    <message>
        <source>The guide has grouped your hand, and does this counting for you. Point at a tile, or move to it with the arrow keys, to see below what would help without it. In your own games, Guide on the toolbar shows it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Der Ratgeber hat deine Hand gruppiert und zählt für dich. Zeige auf einen Stein oder geh mit den Pfeiltasten hin: Unten steht, was ohne ihn helfen würde. In deinen Spielen blendet „Ratgeber“ in der Werkzeugleiste ihn ein.</translation>
    </message>
    <message>
        <source>Two of your discards make the hand ready. Find the one that leaves the better wait.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Zwei Abwürfe machen deine Hand wartend. Finde den mit dem besseren Wartebild.</translation>
    </message>
    <message>
        <source>The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Bambus 7 gewinnt. Beim Warten auf 3 und 5 hättest du den Stein verpasst.</translation>
    </message>
    <message>
        <source>A hand worth winning</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Eine lohnende Hand</translation>
    </message>
    <message>
        <source>Doubles that cost little speed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Verdopplungen, die kaum Tempo kosten.</translation>
    </message>
    <message>
        <source>The tiles from 2 to 8 are called simples. A hand of nothing else earns a double.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Die Steine von 2 bis 8 heißen Nebensteine. Eine Hand nur aus ihnen bringt eine Verdopplung.</translation>
    </message>
    <message>
        <source>Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. Discard so that the hand is worth more.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Bei Kreis 6, 7, 8 und 9 ist ein Stein zu viel, und jedes Ende kann weg. Wirf so ab, dass die Hand mehr wert ist.</translation>
    </message>
    <message>
        <source>You claimed nothing on the way, which adds 10 points. Choose Mahjong.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Du hast nichts gerufen, das bringt 10 Punkte. Wähle Mahjong.</translation>
    </message>
    <message>
        <source>The same wait, and twice the score: 60 in place of 30.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dasselbe Wartebild, doppelte Punkte: 60 statt 30.</translation>
    </message>
    <message>
        <source>One suit with honours earns a double, and one suit alone earns four: sixteen times the points.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Eine Farbe mit Bildsteinen bringt eine Verdopplung, eine reine Farbe vier: sechzehnfache Punkte.</translation>
    </message>
    <message>
        <source>Look at this new hand. Choose a tile of the suit that it should collect.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Sieh dir diese neue Hand an. Wähle einen Stein der Farbe, die sie sammeln sollte.</translation>
    </message>
    <message>
        <source>Discard a tile that such a hand cannot use.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Wirf einen Stein ab, den so eine Hand nicht braucht.</translation>
    </message>
    <message>
        <source>Follow a suit only when the deal hands it to you, with nine or ten tiles of it. Most hands are won by whoever is quickest, and a slow hand that loses scores nothing.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Sammle eine Farbe nur, wenn du schon mit neun oder zehn Steinen davon startest. Meist gewinnt der Schnellste, und eine langsame Hand, die verliert, bringt nichts.</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>See a win coming, and do not give it away.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Erkenne einen drohenden Sieg und verschenke ihn nicht.</translation>
    </message>
    <message>
        <source>Under many rules, as in this hand, whoever discards the winning tile pays for everybody. The player on your right has three melds and may be ready, while your hand is far from it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Nach vielen Regeln, wie auch hier, zahlt für alle, wer den Gewinnstein abwirft. Der Spieler rechts hat drei offene Figuren und wartet vielleicht, deine Hand noch lange nicht.</translation>
    </message>
    <message>
        <source>These are that player's melds, and the discards have no Circles. Which tile is the most dangerous?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Das sind seine offenen Figuren, und unter seinen Abwürfen sind keine Kreise. Welcher Stein ist am gefährlichsten?</translation>
    </message>
    <message>
        <source>The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Die Figuren deuten auf Kreise mit Bildsteinen, und ein mittlerer Stein passt in mehr Wartebilder als eine 1 oder 9.</translation>
    </message>
    <message>
        <source>Give up on winning, and discard a tile that this player has discarded too: it is unlikely to be wanted now. The guide shows over each tile its chance of giving away a win.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Gib den Sieg auf und wirf einen Stein ab, den auch dieser Spieler abgeworfen hat: Den braucht er kaum. Der Ratgeber zeigt über jedem Stein das Risiko, einen Sieg zu verschenken.</translation>
    </message>
    <message>
        <source>Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost you the same. Press on when your hand is ready or valuable, and play safe when it is not.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ein anderer hat Kreis 3 abgeworfen und zahlt dafür. Deine 3 oder 6 hätte dich dasselbe gekostet. Greif an, wenn deine Hand wartet oder wertvoll ist, und spiele sonst sicher.</translation>
    </message>
    <message>
        <source>A hand of your own</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Deine eigene Hand</translation>
    </message>
    <message>
        <source>Play a hand of Four rounds to its end.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Spiele eine Hand „Vier Runden“ zu Ende.</translation>
    </message>
    <message>
        <source>Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard spares. If you are unsure, Hint on the toolbar gives a move and its reason.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Jetzt entscheidest du, und die anderen wollen gewinnen. Behalte Figuren und Teilfiguren, wirf Einzelsteine ab. Bist du unsicher, nennt „Tipp“ in der Werkzeugleiste einen Zug samt Grund.</translation>
    </message>
    <message>
        <source>Won or lost, that was a real hand: even good players win only about one in four. After your own games, Review shows what you could have done better.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ob gewonnen oder verloren, das war eine echte Hand: Selbst gute Spieler gewinnen nur etwa jede vierte. Nach deinen Spielen zeigt die Analyse, was besser gewesen wäre.</translation>
    </message>
    <message>
        <source>Yaku and dora</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Yaku und Dora</translation>
    </message>
    <message>
        <source>A complete hand wins only if it has a pattern that counts.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Eine vollständige Hand gewinnt nur mit einem Muster, das zählt.</translation>
    </message>
    <message>
        <source>In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a list of patterns. Choose yours early, before you claim any tile.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Bei Riichi reichen vier Figuren und ein Paar nicht. Eine Gewinnhand braucht auch ein Yaku: ein Muster aus einer festen Liste. Wähle deines früh, bevor du einen Stein rufst.</translation>
    </message>
    <message>
        <source>The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and discard the lone East wind.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Das einfachste Yaku ist ein Drachen-Pong, und du hältst zwei Grüne Drachen. Behalte sie und wirf den einzelnen Ostwind ab.</translation>
    </message>
    <message>
        <source>There is the third Green dragon. Claim the pung, and your yaku is certain.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Da ist der dritte Grüne Drache. Rufe den Pong, und dein Yaku ist sicher.</translation>
    </message>
    <message>
        <source>Now any sets will do for the rest. Discard the lone 9 of Characters.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Für den Rest genügen nun beliebige Figuren. Wirf die einzelne Zeichen 9 ab.</translation>
    </message>
    <message>
        <source>One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that comes next after it is the dora, and each one adds a han to a win. Choose your dora.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ein Stein der Mauer liegt offen: der Anzeiger, hier Zeichen 2. Der Stein, der auf ihn folgt, ist Dora, und jeder davon bringt beim Sieg ein Han. Wähle deine Dora.</translation>
    </message>
    <message>
        <source>You drew a pair of nines. Discard the 1 of Circles, and you are ready.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Du hast nun ein Paar Neunen. Wirf Kreis 1 ab, dann wartest du.</translation>
    </message>
    <message>
        <source>That is your 3 of Bamboo. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Das ist deine Bambus 3. Gewinne damit.</translation>
    </message>
    <message>
        <source>One han for the dragons and one for the dora. Each han doubles the score. A dora is no yaku, though: without the dragons this hand could not have won.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ein Han für die Drachen und eines für die Dora. Jedes Han verdoppelt die Punkte. Dora ist aber kein Yaku: Ohne die Drachen hätte diese Hand nicht gewinnen können.</translation>
    </message>
    <message>
        <source>The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would spoil it?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Das häufigste Yaku ist „Nur Nebensteine“: nur Steine von 2 bis 8. Welche dieser Figuren verdirbt es?</translation>
    </message>
    <message>
        <source>One 9 is enough to spoil it. So is a 1, a wind or a dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Eine 9 genügt, um es zu verderben. Ebenso eine 1, ein Wind oder ein Drache.</translation>
    </message>
    <message>
        <source>Only two of your tiles are not simples. Discard the wind first.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Nur zwei deiner Steine sind keine Nebensteine. Wirf zuerst den Wind ab.</translation>
    </message>
    <message>
        <source>All simples counts in an open hand too, so you may claim. Take this five for a chow. It is a red five, which adds a han as a dora does.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>„Nur Nebensteine“ zählt auch offen, du darfst also rufen. Nimm diese Fünf zum Chow. Es ist eine rote Fünf, die wie eine Dora ein Han bringt.</translation>
    </message>
    <message>
        <source>Discard the tile that stands between you and your yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Wirf den Stein ab, der deinem Yaku im Weg steht.</translation>
    </message>
    <message>
        <source>Every tile is a simple, and so is this one. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Alle Steine sind Nebensteine, auch dieser. Gewinne damit.</translation>
    </message>
    <message>
        <source>Before you claim, always ask which yaku the hand will have. The guide warns you when it sees none, and How to Play lists them all.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Frage dich vor jedem Ruf, welches Yaku die Hand haben wird. Der Ratgeber warnt, wenn er keines sieht, und die Spielanleitung nennt alle.</translation>
    </message>
    <message>
        <source>Declaring riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Riichi ansagen</translation>
    </message>
    <message>
        <source>Bet 1,000 points on a concealed hand, and give it a yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Setze 1.000 Punkte auf eine verdeckte Hand und gib ihr ein Yaku.</translation>
    </message>
    <message>
        <source>Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. You have claimed nothing, so you can give it one by declaring riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ohne den Ostwind wartet diese Hand auf Bambus 3, hat aber kein Yaku. Du hast nichts gerufen und kannst ihr eines geben, indem du Riichi ansagst.</translation>
    </message>
    <message>
        <source>Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Riichi kostet 1.000 Punkte Einsatz, die der nächste Gewinner erhält. Was kostet es noch?</translation>
    </message>
    <message>
        <source>I can no longer change my hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ich kann meine Hand nicht mehr ändern</translation>
    </message>
    <message>
        <source>I must show my tiles</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ich muss meine Steine zeigen</translation>
    </message>
    <message>
        <source>I can no longer win on a discard</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ich kann mit keinem Abwurf mehr gewinnen</translation>
    </message>
    <message>
        <source>From then on you discard every tile that you draw and cannot win with, however dangerous.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Von da an wirfst du jeden gezogenen Stein ab, mit dem du nicht gewinnst, so gefährlich er auch ist.</translation>
    </message>
    <message>
        <source>Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see when you declared.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Sage Riichi an und wirf den Ostwind ab. Er liegt dann quer, damit alle sehen, wann du angesagt hast.</translation>
    </message>
    <message>
        <source>You have drawn the 3 of Bamboo at once. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Du hast sofort Bambus 3 gezogen. Gewinne damit.</translation>
    </message>
    <message>
        <source>Riichi is one han, drawing the tile yourself another, and winning within one turn a third. Riichi also turns up a hidden indicator, which has made dora of your pair of nines.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Riichi ist ein Han, selbst gezogen ein zweites, der Sieg binnen eines Umlaufs ein drittes. Riichi deckt auch einen verborgenen Anzeiger auf, der dein Paar Neunen zu Dora gemacht hat.</translation>
    </message>
    <message>
        <source>Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on two kinds of tile is best.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Spiele diese Hand zu Ende. Rufe weder Chow noch Pong und sage Riichi an, wenn du wartest. Am besten wartest du auf zwei Sorten.</translation>
    </message>
    <message>
        <source>Riichi is usually right for a ready hand with a good wait. It is less so with few winning tiles left, or when another player has declared before you.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Mit gutem Wartebild ist Riichi meist richtig. Weniger, wenn kaum Gewinnsteine übrig sind oder ein Mitspieler schon angesagt hat.</translation>
    </message>
    <message>
        <source>Furiten</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Furiten</translation>
    </message>
    <message>
        <source>When a ready hand may not win on a discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Wann eine wartende Hand mit keinem Abwurf gewinnen darf.</translation>
    </message>
    <message>
        <source>You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East wind, and you are waiting for the 2 or the 5 of Bamboo.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Du hast anfangs Bambus 2 abgeworfen und nun die 3 gezogen. Wirf den Ostwind ab, dann wartest du auf Bambus 2 oder 5.</translation>
    </message>
    <message>
        <source>The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Der Spieler rechts hat Bambus 5 abgeworfen, und du konntest damit nicht gewinnen. Warum?</translation>
    </message>
    <message>
        <source>I have discarded the 2 of Bamboo</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ich habe Bambus 2 abgeworfen</translation>
    </message>
    <message>
        <source>My hand has no yaku</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Meine Hand hat kein Yaku</translation>
    </message>
    <message>
        <source>I have not declared riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ich habe kein Riichi angesagt</translation>
    </message>
    <message>
        <source>This is furiten. While any one of your winning tiles is among your own discards, you can win on nobody's discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Das ist Furiten. Solange einer deiner Gewinnsteine unter deinen eigenen Abwürfen liegt, kannst du mit keinem Abwurf gewinnen.</translation>
    </message>
    <message>
        <source>You could escape by changing the wait. Or keep it, and discard the Green dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ein anderes Wartebild wäre ein Ausweg. Oder du behältst es und wirfst den Grünen Drachen ab.</translation>
    </message>
    <message>
        <source>A furiten hand may still win with a tile that it draws. Win now.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Mit einem selbst gezogenen Stein gewinnt auch eine Hand im Furiten. Gewinne jetzt.</translation>
    </message>
    <message>
        <source>The same hand, and this time no 2 is among your discards. You could win on this tile. Pass instead, to see what happens.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Dieselbe Hand, diesmal ohne 2 unter deinen Abwürfen. Mit diesem Stein könntest du gewinnen. Passe stattdessen und sieh, was geschieht.</translation>
    </message>
    <message>
        <source>The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you furiten until your own turn. Discard the Red dragon, and that is over.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Danach kam Bambus 5, und du durftest sie nicht nehmen. Wer einen Gewinnstein durchlässt, ist bis zum eigenen Zug furiten. Wirf den Roten Drachen ab, dann ist das vorbei.</translation>
    </message>
    <message>
        <source>Now you may win on a discard again.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Jetzt darfst du wieder mit einem Abwurf gewinnen.</translation>
    </message>
    <message>
        <source>Suppose that you had declared riichi before you passed. How long would the furiten last?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Angenommen, du hättest vor dem Passen Riichi angesagt. Wie lange wärst du furiten?</translation>
    </message>
    <message>
        <source>For the rest of the hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Für den Rest der Hand</translation>
    </message>
    <message>
        <source>Until my next turn</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Bis zu meinem nächsten Zug</translation>
    </message>
    <message>
        <source>There would be none</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>After riichi there is no way back: only a tile that you draw can win.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Nach Riichi gibt es kein Zurück: Nur ein selbst gezogener Stein kann gewinnen.</translation>
    </message>
    <message>
        <source>Folding</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Give up a poor hand, and find the safe tiles against a riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Gib eine schwache Hand auf und finde sichere Steine gegen ein Riichi.</translation>
    </message>
    <message>
        <source>The player on your left has declared riichi, and your hand is far from ready. Whoever discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Der Spieler links hat Riichi angesagt, und deine Hand wartet noch lange nicht. Wer den Gewinnstein abwirft, zahlt alles. Also steig aus: Vergiss den Sieg und wirf sichere Steine ab.</translation>
    </message>
    <message>
        <source>Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that player's discards, and discard a tile that is sure to be safe.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Wegen Furiten gewinnt niemand mit einer Sorte, die er selbst abgeworfen hat. Sieh dir die Abwürfe dieses Spielers an und wirf einen ganz sicheren Stein ab.</translation>
    </message>
    <message>
        <source>Every tile that anyone has discarded since the riichi is safe too, for it was let go. You hold one of those. Discard it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Auch jeder Stein, den seit dem Riichi jemand abgeworfen hat, ist sicher, denn er ging durch. Du hältst so einen. Wirf ihn ab.</translation>
    </message>
    <message>
        <source>No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The 4 of Circles is among that player's discards. Which tile does that make safer?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Kein Stein ist mehr ganz sicher. Die meisten Riichi warten zweiseitig, wie diese 2 und 3 auf 1 oder 4. Kreis 4 liegt unter den Abwürfen dieses Spielers. Welchen Stein macht das sicherer?</translation>
    </message>
    <message>
        <source>A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not safe: a wait for a pair or a pung could still win on it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Zweiseitiges Warten auf die 1 wäre wegen der 4 furiten. Das heißt Suji. Es ist sicherer, nicht sicher: Wer auf ein Paar oder einen Pong wartet, kann damit noch gewinnen.</translation>
    </message>
    <message>
        <source>Discard the 1 of Circles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Wirf Kreis 1 ab.</translation>
    </message>
    <message>
        <source>Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. In your own games the guide marks the safe tiles against a riichi, and says why.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ein anderer hat Bambus 8 abgeworfen und zahlt. Du hattest auch eine und hast nichts verloren. In deinen Spielen markiert der Ratgeber die gegen ein Riichi sicheren Steine und sagt, warum.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>"{key}" is missing or wrong.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>„{key}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>Some tiles are hidden. Only a log that shows all four hands can be read.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Manche Steine sind verdeckt. Lesbar ist nur ein Protokoll, das alle vier Hände zeigt.</translation>
    </message>
    <message>
        <source>The gzipped file is damaged.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Die gzip-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The log is larger than {limit} MB when unpacked.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Das Protokoll ist entpackt größer als {limit} MB.</translation>
    </message>
    <message>
        <source>A log has at most {count} events.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Ein Protokoll hat höchstens {count} Ereignisse.</translation>
    </message>
    <message>
        <source>This is not an mjai event, which is one JSON object on a line.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Das ist kein mjai-Ereignis, also kein JSON-Objekt auf einer Zeile.</translation>
    </message>
    <message>
        <source>The hand is already over.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Die Hand ist schon vorbei.</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Ein anderer Spieler ist dran.</translation>
    </message>
    <message>
        <source>The player has not drawn a tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Der Spieler hat keinen Stein gezogen.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Der Spieler hält diesen Stein nicht.</translation>
    </message>
    <message>
        <source>Only a discard may follow a chow or pung.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Auf Chow oder Pong darf nur ein Abwurf folgen.</translation>
    </message>
    <message>
        <source>That tile can be claimed only to win.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Dieser Stein darf nur zum Gewinnen gerufen werden.</translation>
    </message>
    <message>
        <source>The hand is not complete.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Die Hand ist nicht vollständig.</translation>
    </message>
    <message>
        <source>The player does not hold the tiles for that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Der Spieler hält die Steine für diese Figur nicht.</translation>
    </message>
    <message>
        <source>Only the next player may claim a chow.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Nur der nächste Spieler darf einen Chow rufen.</translation>
    </message>
    <message>
        <source>The wall has no tile left to replace a kong.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Die Mauer hat keinen Ersatzstein mehr für einen Kong.</translation>
    </message>
    <message>
        <source>That tile is not on offer from that player.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Dieser Spieler bietet diesen Stein nicht an.</translation>
    </message>
    <message>
        <source>The hand ends, and the log has not given a kong's indicator.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Die Hand endet, doch im Protokoll fehlt der Anzeiger eines Kongs.</translation>
    </message>
    <message>
        <source>Those tiles do not make that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Diese Steine bilden nicht diese Figur.</translation>
    </message>
    <message>
        <source>The log ends the hand in a draw, but no rule ends it here.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Im Protokoll endet die Hand unentschieden, doch keine Regel beendet sie hier.</translation>
    </message>
    <message>
        <source>Line {line}: "{event}" by player {player} is against the rules. {cause}</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Zeile {line}: „{event}“ von Spieler {player} verstößt gegen die Regeln. {cause}</translation>
    </message>
    <message>
        <source>This is a game for three players. Only games for four can be read.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Das ist ein Spiel zu dritt. Lesbar sind nur Spiele zu viert.</translation>
    </message>
    <message>
        <source>A game has at most {count} hands.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Ein Spiel hat höchstens {count} Hände.</translation>
    </message>
    <message>
        <source>The hand stops here with neither a win nor a draw.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Die Hand bricht hier ohne Sieg oder Unentschieden ab.</translation>
    </message>
    <message>
        <source>There is no finished hand of an mjai log in this file.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Diese Datei enthält keine beendete Hand eines mjai-Protokolls.</translation>
    </message>
    <message>
        <source>This move is outside any hand.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Dieser Zug gehört zu keiner Hand.</translation>
    </message>
    <message>
        <source>A second game starts here. Give each game a file of its own.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Hier beginnt ein zweites Spiel. Jedes Spiel braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>There is one {tile} more than the set has.</source>
        <extracomment>games/table/mjai/walls.py</extracomment>
        <translation>{tile} kommt einmal öfter vor, als es den Stein gibt.</translation>
    </message>
    <message>
        <source>There is no tile {typed}.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Es gibt keinen Stein {typed}.</translation>
    </message>
    <message>
        <source>This needs four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Dafür braucht es vier Spieler.</translation>
    </message>
    <message>
        <source>Seat four</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Zu viert spielen</translation>
    </message>
    <message>
        <source>Wind rounds set the length, and need four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Windrunden bestimmen die Länge und brauchen vier Spieler.</translation>
    </message>
    <message>
        <source>Play a number of hands</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Feste Zahl von Händen spielen</translation>
    </message>
    <message>
        <source>An evening holds at most {limit} lines.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Ein Abend hat höchstens {limit} Zeilen.</translation>
    </message>
    <message>
        <source>Hand {number} would no longer be possible. {cause}</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Hand {number} wäre nicht mehr möglich. {cause}</translation>
    </message>
    <message>
        <source>This evening's record is damaged.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Die Aufzeichnung dieses Abends ist beschädigt.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Jeder Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Ein Name hat höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Zwei Spieler haben denselben Namen.</translation>
    </message>
    <message>
        <source>Say who won, or that nobody did.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Gib an, wer gewonnen hat, oder wähle „Niemand“.</translation>
    </message>
    <message>
        <source>A hand cannot end in this kind of draw here.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Auf diese Art kann hier keine Hand unentschieden enden.</translation>
    </message>
    <message>
        <source>Say who earned the prize for this draw.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Gib an, wer die Prämie für dieses Unentschieden erhält.</translation>
    </message>
    <message>
        <source>This hand names a seat that is not at the table.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Diese Hand nennt einen Platz, den es am Tisch nicht gibt.</translation>
    </message>
    <message>
        <source>Nobody wins from themselves. Choose the wall for a self-drawn win.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Niemand gewinnt von sich selbst. Wähle für „selbst gezogen“ die Mauer.</translation>
    </message>
    <message>
        <source>These rules do not let so many win on one tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nach diesen Regeln gewinnen nicht so viele mit einem Stein.</translation>
    </message>
    <message>
        <source>Being ready does not count under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Warten zählt nach diesen Regeln nicht.</translation>
    </message>
    <message>
        <source>A penalty is at most {limit}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Eine Strafe beträgt höchstens {limit}.</translation>
    </message>
    <message>
        <source>The winner's hand needs its winning tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Die Hand des Gewinners braucht ihren Gewinnstein.</translation>
    </message>
    <message>
        <source>This hand is complete, but worth too little to win with.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Diese Hand ist vollständig, aber zum Gewinnen zu wenig wert.</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Eine Hand, die nicht gewonnen hat, hat 13 Steine.</translation>
    </message>
    <message>
        <source>Give the hand's value, or its tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Gib den Wert der Hand oder ihre Steine an.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules: values run from {lowest} to {highest}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nach diesen Regeln ist keine Hand {value} wert: Die Werte reichen von {lowest} bis {highest}.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nach diesen Regeln ist keine Hand {value} wert.</translation>
    </message>
    <message>
        <source>The line has more than {limit} characters.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Die Zeile hat mehr als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>Begin with the name of one player. "{word}" is not one.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Beginne mit dem Namen eines Spielers. „{word}“ ist keiner.</translation>
    </message>
    <message>
        <source>Say which player the winning tile came from.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Gib an, von wem der Gewinnstein kam.</translation>
    </message>
    <message>
        <source>Two winners share one discard, from one player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Zwei Gewinner teilen sich einen Abwurf eines Spielers.</translation>
    </message>
    <message>
        <source>A self-drawn tile comes from no player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Ein selbst gezogener Stein kommt von keinem Spieler.</translation>
    </message>
    <message>
        <source>The hand is worth too little to win with.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Die Hand ist zum Gewinnen zu wenig wert.</translation>
    </message>
    <message>
        <source>With the other three face up</source>
        <extracomment>games/table/rules/chinese_official/conditions.py</extracomment>
        <translation>Die anderen drei liegen offen</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Große vier Winde</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Große drei Drachen</translation>
    </message>
    <message>
        <source>Seven shifted pairs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Sieben versetzte Paare</translation>
    </message>
    <message>
        <source>Pairs of seven numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Paare aus sieben aufeinanderfolgenden Zahlen einer Farbe.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur Endsteine</translation>
    </message>
    <message>
        <source>All honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur Bildsteine</translation>
    </message>
    <message>
        <source>Four concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vier verdeckte Pongs</translation>
    </message>
    <message>
        <source>Pure terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reine End-Chows</translation>
    </message>
    <message>
        <source>In one suit: 123 twice, 789 twice and a pair of 5s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>In einer Farbe: zweimal 123, zweimal 789 und ein Paar Fünfen.</translation>
    </message>
    <message>
        <source>Quadruple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vierfach-Chow</translation>
    </message>
    <message>
        <source>The same chow four times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Viermal derselbe Chow in einer Farbe.</translation>
    </message>
    <message>
        <source>Four pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vier reine versetzte Pongs</translation>
    </message>
    <message>
        <source>Triplets of four numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drillinge aus vier aufeinanderfolgenden Zahlen einer Farbe.</translation>
    </message>
    <message>
        <source>Four pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vier reine versetzte Chows</translation>
    </message>
    <message>
        <source>Four chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vier Chows einer Farbe, jeder um eins oder jeder um zwei höher als der vorige.</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drei Kongs</translation>
    </message>
    <message>
        <source>Melded or concealed.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Offen oder verdeckt.</translation>
    </message>
    <message>
        <source>All terminals and honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur End- und Bildsteine</translation>
    </message>
    <message>
        <source>Nothing is claimed before the winning tile. Four alike may be two pairs.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vor dem Gewinnstein wird nichts gerufen. Vier gleiche dürfen zwei Paare sein.</translation>
    </message>
    <message>
        <source>Greater honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Große Bild- und Stricksteine</translation>
    </message>
    <message>
        <source>All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Alle sieben Bildsteine und sieben einzelne Steine aus 147, 258 und 369, jede Reihe in eigener Farbe.</translation>
    </message>
    <message>
        <source>All even pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur gerade Pongs</translation>
    </message>
    <message>
        <source>Four triplets and a pair, all of 2s, 4s, 6s and 8s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vier Drillinge und ein Paar, nur aus 2, 4, 6 und 8.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reine Farbe</translation>
    </message>
    <message>
        <source>Pure triple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reiner Dreifach-Chow</translation>
    </message>
    <message>
        <source>The same chow three times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Dreimal derselbe Chow in einer Farbe.</translation>
    </message>
    <message>
        <source>Pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reine versetzte Pongs</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drillinge aus drei aufeinanderfolgenden Zahlen einer Farbe.</translation>
    </message>
    <message>
        <source>Only 7s, 8s and 9s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur 7, 8 und 9.</translation>
    </message>
    <message>
        <source>Middle tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Mittlere Steine</translation>
    </message>
    <message>
        <source>Only 4s, 5s and 6s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur 4, 5 und 6.</translation>
    </message>
    <message>
        <source>Lower tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Untere Steine</translation>
    </message>
    <message>
        <source>Only 1s, 2s and 3s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur 1, 2 und 3.</translation>
    </message>
    <message>
        <source>Pure straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reine Straße</translation>
    </message>
    <message>
        <source>Three-suited terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Dreifarbige End-Chows</translation>
    </message>
    <message>
        <source>123 and 789 in each of two suits, and a pair of 5s in the third.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Je 123 und 789 in zwei Farben und ein Paar Fünfen in der dritten.</translation>
    </message>
    <message>
        <source>Pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Reine versetzte Chows</translation>
    </message>
    <message>
        <source>Three chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drei Chows einer Farbe, jeder um eins oder jeder um zwei höher als der vorige.</translation>
    </message>
    <message>
        <source>All fives</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Überall Fünfen</translation>
    </message>
    <message>
        <source>Each set and the pair has a 5.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Jede Figur und das Paar enthält eine 5.</translation>
    </message>
    <message>
        <source>Triple pung</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Dreifach-Pong</translation>
    </message>
    <message>
        <source>Triplets of the same number in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drillinge derselben Zahl in allen drei Farben.</translation>
    </message>
    <message>
        <source>Three concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drei verdeckte Pongs</translation>
    </message>
    <message>
        <source>Lesser honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Kleine Bild- und Stricksteine</translation>
    </message>
    <message>
        <source>Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Vierzehn einzelne Steine aus den Bildsteinen und 147, 258 und 369, jede Reihe in eigener Farbe.</translation>
    </message>
    <message>
        <source>Knitted straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Gestrickte Straße</translation>
    </message>
    <message>
        <source>147, 258 and 369, each in its own suit, stand for three chows.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>147, 258 und 369, jeweils in eigener Farbe, gelten als drei Chows.</translation>
    </message>
    <message>
        <source>Upper four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Obere Vier</translation>
    </message>
    <message>
        <source>Only the numbers 6 to 9.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur die Zahlen 6 bis 9.</translation>
    </message>
    <message>
        <source>Lower four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Untere Vier</translation>
    </message>
    <message>
        <source>Only the numbers 1 to 4.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Nur die Zahlen 1 bis 4.</translation>
    </message>
    <message>
        <source>Big three winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Große drei Winde</translation>
    </message>
    <message>
        <source>Triplets of three winds.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Drillinge aus drei Winden.</translation>
    </message>
    <message>
        <source>Mixed straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Gemischte Straße</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Die Chows 123, 456 und 789, jeder in eigener Farbe.</translation>
    </message>
    <message>
        <source>Reversible tiles</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Umkehrbare Steine</translation>
    </message>
    <message>
        <source>Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Nur Steine, die kopfüber gleich aussehen: Kreis 1234589, Bambus 245689 und der Weiße Drache.</translation>
    </message>
    <message>
        <source>Mixed triple chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Gemischter Dreifach-Chow</translation>
    </message>
    <message>
        <source>The same chow in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Derselbe Chow in allen drei Farben.</translation>
    </message>
    <message>
        <source>Mixed shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Gemischte versetzte Pongs</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Drillinge aus drei aufeinanderfolgenden Zahlen, jeder in eigener Farbe.</translation>
    </message>
    <message>
        <source>Chicken hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Hühnerhand</translation>
    </message>
    <message>
        <source>A complete hand that earns no other fan, flowers aside.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Eine vollständige Hand ohne andere Fan, Blumen ausgenommen.</translation>
    </message>
    <message>
        <source>Last tile draw</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Letzter Mauerstein</translation>
    </message>
    <message>
        <source>Last tile claim</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Letzter Abwurf</translation>
    </message>
    <message>
        <source>Out with replacement tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mahjong mit Ersatzstein</translation>
    </message>
    <message>
        <source>Robbing the kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong-Raub</translation>
    </message>
    <message>
        <source>Two concealed kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei verdeckte Kongs</translation>
    </message>
    <message>
        <source>Two kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei Kongs ohne gerufenen Stein.</translation>
    </message>
    <message>
        <source>All pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Nur Pongs</translation>
    </message>
    <message>
        <source>Half flush</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Halbreine Farbe</translation>
    </message>
    <message>
        <source>Mixed shifted chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Gemischte versetzte Chows</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein Chow in jeder Farbe, jeder um eins höher als der vorige.</translation>
    </message>
    <message>
        <source>All types</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>All three suits, a wind and a dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Alle drei Farben, ein Wind und ein Drache.</translation>
    </message>
    <message>
        <source>Melded hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Offene Hand</translation>
    </message>
    <message>
        <source>Four claimed sets, and the pair finished with a discard.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vier gerufene Figuren, das Paar mit einem Abwurf vervollständigt.</translation>
    </message>
    <message>
        <source>Two dragon pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei Drachen-Pongs</translation>
    </message>
    <message>
        <source>Triplets of two dragons.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Drillinge aus zwei Drachen.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Außenhand</translation>
    </message>
    <message>
        <source>Fully concealed hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ganz verdeckte Hand</translation>
    </message>
    <message>
        <source>Self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Selbst gezogen, nichts gerufen.</translation>
    </message>
    <message>
        <source>Two melded kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei offene Kongs</translation>
    </message>
    <message>
        <source>If one of the two is concealed, it adds its own fan.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ist einer der beiden verdeckt, zählt er zusätzlich.</translation>
    </message>
    <message>
        <source>Last tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Letzter seiner Art</translation>
    </message>
    <message>
        <source>The other three of the winning tile lie face up, in discards or melds.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Die anderen drei des Gewinnsteins liegen offen, als Abwürfe oder in Figuren.</translation>
    </message>
    <message>
        <source>Dragon pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Drachen-Pong</translation>
    </message>
    <message>
        <source>Prevalent wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Rundenwind</translation>
    </message>
    <message>
        <source>A triplet of the wind that names the round.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein Drilling des Winds, nach dem die Runde heißt.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Platzwind</translation>
    </message>
    <message>
        <source>A triplet of your own wind; the dealer is East.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein Drilling deines eigenen Winds; der Geber ist Ost.</translation>
    </message>
    <message>
        <source>All chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Nur Chows</translation>
    </message>
    <message>
        <source>Four chows, and a pair that is not of honours.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vier Chows und ein Paar, das nicht aus Bildsteinen besteht.</translation>
    </message>
    <message>
        <source>Tile hog</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Steinhamster</translation>
    </message>
    <message>
        <source>All four of a tile, without making a kong of them.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Alle vier einer Sorte, ohne einen Kong daraus zu bilden.</translation>
    </message>
    <message>
        <source>Double pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Doppel-Pong</translation>
    </message>
    <message>
        <source>Triplets of the same number in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Drillinge derselben Zahl in zwei Farben.</translation>
    </message>
    <message>
        <source>Two concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei verdeckte Pongs</translation>
    </message>
    <message>
        <source>A kong made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein Kong ohne gerufenen Stein.</translation>
    </message>
    <message>
        <source>Pure double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Reiner Doppel-Chow</translation>
    </message>
    <message>
        <source>The same chow twice, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zweimal derselbe Chow in einer Farbe.</translation>
    </message>
    <message>
        <source>Mixed double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Gemischter Doppel-Chow</translation>
    </message>
    <message>
        <source>The same chow in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Derselbe Chow in zwei Farben.</translation>
    </message>
    <message>
        <source>Short straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kurze Straße</translation>
    </message>
    <message>
        <source>Two chows that make six numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei Chows aus sechs aufeinanderfolgenden Zahlen einer Farbe.</translation>
    </message>
    <message>
        <source>Two terminal chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Zwei End-Chows</translation>
    </message>
    <message>
        <source>123 and 789 of one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>123 und 789 einer Farbe.</translation>
    </message>
    <message>
        <source>Pung of terminals or honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pong aus End- oder Bildsteinen</translation>
    </message>
    <message>
        <source>A triplet of 1s, of 9s, or of a wind that scores nothing else.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein Drilling aus Einsen, Neunen oder einem Wind, der sonst nichts zählt.</translation>
    </message>
    <message>
        <source>Melded kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Offener Kong</translation>
    </message>
    <message>
        <source>A kong that was claimed, or added to a melded pung.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ein gerufener oder aus einem offenen Pong ergänzter Kong.</translation>
    </message>
    <message>
        <source>One voided suit</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Eine Farbe fehlt</translation>
    </message>
    <message>
        <source>One of the three suits is missing.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Eine der drei Farben kommt nicht vor.</translation>
    </message>
    <message>
        <source>No honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Keine Bildsteine</translation>
    </message>
    <message>
        <source>No wind or dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kein Wind und kein Drache.</translation>
    </message>
    <message>
        <source>Edge wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Warten am Rand</translation>
    </message>
    <message>
        <source>The only tile that could win was the 3 of 123, or the 7 of 789.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Einzig möglicher Gewinnstein war die 3 von 123 oder die 7 von 789.</translation>
    </message>
    <message>
        <source>Closed wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Warten auf die Mitte</translation>
    </message>
    <message>
        <source>The only tile that could win was the middle one of a chow.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Einzig möglicher Gewinnstein war der mittlere eines Chows.</translation>
    </message>
    <message>
        <source>Single wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Warten aufs Paar</translation>
    </message>
    <message>
        <source>The only tile that could win was the second of the pair.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Einzig möglicher Gewinnstein war der zweite des Paars.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Selbst gezogen</translation>
    </message>
    <message>
        <source>Flower tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Blumenstein</translation>
    </message>
    <message>
        <source>Each flower or season. These do not count towards the minimum.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Jede Blume oder Jahreszeit. Sie zählen nicht zum Minimum.</translation>
    </message>
    <message numerus="yes">
        <source>{n} fan</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>{n} Fan</numerusform>
            <numerusform>{n} Fan</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs:</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Minimum zum Sieg:</translation>
    </message>
    <message>
        <source>Seven pairs and the like can be fully concealed</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Sieben Paare u. Ä. können ganz verdeckt sein</translation>
    </message>
    <message>
        <source>The other three of the winning tile cannot be face up while the hand conceals one.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Die anderen drei des Gewinnsteins können nicht offen liegen, wenn die Hand einen verdeckt hält.</translation>
    </message>
    <message>
        <source>Fan, with flowers</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan, mit Blumen</translation>
    </message>
    <message>
        <source>Fan in all</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan gesamt</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} fan short: a win needs {minimum}, not counting flowers.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>Der Hand fehlt {n} Fan: Ein Sieg braucht {minimum}, ohne Blumen.</numerusform>
            <numerusform>Der Hand fehlen {n} Fan: Ein Sieg braucht {minimum}, ohne Blumen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Ein Sieg braucht {minimum} Fan, ohne Blumen und Jahreszeiten. Meist gelingt das mit einem Muster zu 6 oder 8, etwa „Gemischte versetzte Chows“, „Gemischte Straße“ oder „Alle Arten“, und ein paar kleinen.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. Sets that have scored together do not score with each other again, and another set may join them only once.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Nur der Gewinner punktet. Zähle die Fan zusammen, außer denen, die ein größeres Muster immer einschließt. Figuren, die gemeinsam gezählt haben, zählen nicht noch einmal miteinander, und eine weitere Figur darf sich ihnen nur einmal anschließen.</translation>
    </message>
    <message>
        <source>Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Jeder Verlierer zahlt 8. Wer abgeworfen hat, zahlt die Fan dazu; bei selbst gezogenem Stein tun das alle.</translation>
    </message>
    <message>
        <source>Each loser pays 8 and the fan: {much}.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Jeder Verlierer zahlt 8 und die Fan: {much}.</translation>
    </message>
    <message>
        <source>The discarder pays 8 and the fan: {much}. The other two pay 8 each.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Wer abgeworfen hat, zahlt 8 und die Fan: {much}. Die anderen beiden zahlen je 8.</translation>
    </message>
    <message>
        <source>Chinese Official</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Chinesisch offiziell</translation>
    </message>
    <message>
        <source>The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Das Turnierspiel: 16 Hände, 81 kombinierbare Muster, und ein Sieg braucht 8 Fan.</translation>
    </message>
    <message>
        <source>On the second of two kongs in a row</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Mit dem zweiten Kong in Folge</translation>
    </message>
    <message>
        <source>Any kong counts as a concealed set</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Jeder Kong gilt als verdeckte Figur</translation>
    </message>
    <message>
        <source>Finishing a pair of simples</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Schlusspaar aus Nebensteinen</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 2s to 8s.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Der Gewinnstein bildet das Paar, aus 2 bis 8.</translation>
    </message>
    <message>
        <source>Finishing a pair of majors</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Schlusspaar aus Hauptsteinen</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 1s, 9s, winds or dragons.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Der Gewinnstein bildet das Paar, aus Einsen, Neunen, Winden oder Drachen.</translation>
    </message>
    <message>
        <source>No points from sets or pair</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Figuren und Paar ohne Punkte</translation>
    </message>
    <message>
        <source>Four chows, and a pair that scores nothing.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Vier Chows und ein Paar, das nichts zählt.</translation>
    </message>
    <message>
        <source>All concealed</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Alles verdeckt</translation>
    </message>
    <message>
        <source>Concealed one suit</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Verdeckte reine Farbe</translation>
    </message>
    <message>
        <source>One suit only, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Nur eine Farbe, selbst gezogen, nichts gerufen.</translation>
    </message>
    <message>
        <source>Four triplets, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Vier Drillinge, selbst gezogen, nichts gerufen.</translation>
    </message>
    <message>
        <source>Squirming snake</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Windende Schlange</translation>
    </message>
    <message>
        <source>In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>In einer Farbe: Drillinge aus 1 und 9, ein Paar aus 2, 5 oder 8 und zwei Chows aus den übrigen Zahlen.</translation>
    </message>
    <message>
        <source>Plum blossom on the roof</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Pflaumenblüte auf dem Dach</translation>
    </message>
    <message>
        <source>Won with the 5 of Circles as a kong's replacement.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gewonnen mit Kreis 5 als Kong-Ersatzstein.</translation>
    </message>
    <message>
        <source>Moon from the bottom of the sea</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Mond vom Meeresgrund</translation>
    </message>
    <message>
        <source>Won with the 1 of Circles as the last tile of the wall.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gewonnen mit Kreis 1 als letztem Mauerstein.</translation>
    </message>
    <message>
        <source>Scratching a carrying pole</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Kratzen an der Tragestange</translation>
    </message>
    <message>
        <source>Won by robbing a kong of the 2 of Bamboo.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gewonnen durch Kong-Raub mit Bambus 2.</translation>
    </message>
    <message>
        <source>Kong upon kong</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Kong auf Kong</translation>
    </message>
    <message>
        <source>A kong's replacement lets you declare another kong, and that one's replacement wins.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Der Ersatzstein eines Kongs ermöglicht einen weiteren Kong, und dessen Ersatzstein gewinnt.</translation>
    </message>
    <message>
        <source>Going out on a second kong needs two kongs in the hand.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Für Mahjong mit dem zweiten Kong braucht die Hand zwei Kongs.</translation>
    </message>
    <message>
        <source>For the winner only.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Nur für den Gewinner.</translation>
    </message>
    <message>
        <source>Every hand scores, also one that did not win. Add up the points, then double the sum once for each double, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Jede Hand zählt, auch wenn sie nicht gewonnen hat. Zähle die Punkte zusammen und verdopple die Summe einmal je Verdopplung, bis zum Limit von {limit}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner's score to the winner. Then the losers settle with each other: of any two, the one with the lower score pays the difference. It does not matter who discarded.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Jeder Verlierer zahlt dem Gewinner dessen Punkte. Dann rechnen die Verlierer paarweise ab: Wer weniger hat, zahlt die Differenz. Wer abgeworfen hat, spielt keine Rolle.</translation>
    </message>
    <message>
        <source>Where a pattern asks for concealed sets, any kong counts.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Verlangt ein Muster verdeckte Figuren, zählt jeder Kong.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {total}, and the losers settle their differences.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Jeder Verlierer zahlt dem Gewinner {total}, und die Verlierer gleichen ihre Differenzen aus.</translation>
    </message>
    <message>
        <source>Classical</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Points and doubles, as in Europe. Any complete hand wins, and losers score too.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Punkte und Verdopplungen wie in Europa. Jede vollständige Hand gewinnt, auch Verlierer punkten.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Kleine vier Winde</translation>
    </message>
    <message>
        <source>Triplets of three winds, and a pair of the fourth.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Drillinge aus drei Winden und ein Paar aus dem vierten.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Vier Kongs</translation>
    </message>
    <message>
        <source>Melded or concealed, with any pair.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Offen oder verdeckt, mit beliebigem Paar.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Neun Tore</translation>
    </message>
    <message>
        <source>1112345678999 of one suit, all concealed, which any tile of that suit completes.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>1112345678999 einer Farbe, ganz verdeckt; jeder Stein dieser Farbe vervollständigt die Hand.</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Alles grün</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nur Bambus 2, 3, 4, 6 und 8 und der Grüne Drache.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>End- und Bildsteine</translation>
    </message>
    <message>
        <source>Every tile is a 1, a 9, a wind or a dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Jeder Stein ist eine 1, eine 9, ein Wind oder ein Drache.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sieben Paare</translation>
    </message>
    <message>
        <source>Seven different pairs, with nothing claimed before the winning tile.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sieben verschiedene Paare; vor dem Gewinnstein wird nichts gerufen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>{n} Faan</numerusform>
            <numerusform>{n} Faan</numerusform>
        </translation>
    </message>
    <message>
        <source>Four chows, with any pair.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Vier Chows mit beliebigem Paar.</translation>
    </message>
    <message>
        <source>Own flower</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Eigene Blume</translation>
    </message>
    <message>
        <source>Own season</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Eigene Jahreszeit</translation>
    </message>
    <message>
        <source>No bonus tiles</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Keine Bonussteine</translation>
    </message>
    <message>
        <source>No flower or season came to you in this hand.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Du hast in dieser Hand keine Blume oder Jahreszeit bekommen.</translation>
    </message>
    <message>
        <source>Seven pairs is a winning hand</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sieben Paare sind eine Gewinnhand</translation>
    </message>
    <message>
        <source>The discarder pays:</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Wer abwirft, zahlt:</translation>
    </message>
    <message>
        <source>For everybody</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Für alle</translation>
    </message>
    <message>
        <source>Half, and the others a quarter each</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Die Hälfte, die anderen je ein Viertel</translation>
    </message>
    <message>
        <source>Faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan</translation>
    </message>
    <message>
        <source>{faan} faan, held to the limit</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan} Faan, aufs Limit begrenzt</translation>
    </message>
    <message>
        <source>Faan in all</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan gesamt</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} faan short: a win needs {minimum}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>Der Hand fehlt {n} Faan: Ein Sieg braucht {minimum}.</numerusform>
            <numerusform>Der Hand fehlen {n} Faan: Ein Sieg braucht {minimum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. One suit with honours and four triplets are the usual ways, and each is enough alone.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Eine vollständige Hand mit weniger als {minimum} Faan kann nicht gewinnen, also plane ihren Wert früh. Üblich sind eine Farbe mit Bildsteinen und vier Drillinge; jedes davon reicht allein.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the faan, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Nur der Gewinner punktet. Zähle die Faan zusammen, bis zum Limit von {limit}.</translation>
    </message>
    <message>
        <source>From 0 faan upwards, a hand's value is {values}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Von 0 Faan aufwärts ist eine Hand so viel wert: {values}.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Bei selbst gezogenem Stein zahlt jeder Verlierer den Wert. Sonst zahlt allein, wer abgeworfen hat, den doppelten Wert.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder pays the value, and the other two pay half of it each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Bei selbst gezogenem Stein zahlt jeder Verlierer den Wert. Sonst zahlt ihn, wer abgeworfen hat, und die anderen beiden zahlen je die Hälfte.</translation>
    </message>
    <message>
        <source>For {faan} faan, self-drawn, each loser pays {each}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Für {faan} Faan, selbst gezogen, zahlt jeder Verlierer {each}.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder pays {much}, and the other two {each} each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Für {faan} Faan: Wer abgeworfen hat, zahlt {much}, die anderen beiden je {each}.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder alone pays {much}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Für {faan} Faan: Wer abgeworfen hat, zahlt allein {much}.</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Hongkong</translation>
    </message>
    <message>
        <source>The game most families know. A few patterns to learn, and a win needs 3 faan.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>So spielen die meisten Familien. Wenige Muster zu lernen, und ein Sieg braucht 3 Faan.</translation>
    </message>
    <message>
        <source>Wriggling Snake</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Zappelnde Schlange</translation>
    </message>
    <message>
        <source>A full game of 16 hands or more, with winds and flowers. The losers pay the winner.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Ein volles Spiel mit 16 oder mehr Händen, Winden und Blumen. Die Verlierer zahlen an den Gewinner.</translation>
    </message>
    <message>
        <source>Old customs: see the wall built and broken, and pick up a discard instead of drawing.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Alte Bräuche: Die Mauer wird gebaut und durchbrochen, und statt zu ziehen darfst du einen Abwurf aufnehmen.</translation>
    </message>
    <message>
        <source>Nobody pays under these rules.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Nach diesen Regeln zahlt niemand.</translation>
    </message>
    <message>
        <source>Have the others pay</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Die anderen zahlen lassen</translation>
    </message>
    <message>
        <source>Thirteen orphans, the Wriggling Snake, is a limit hand</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Dreizehn Waisen (Zappelnde Schlange) ist eine Limithand</translation>
    </message>
    <message>
        <source>Winning</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>Every hand of four sets and a pair starts with these fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Jede Hand aus vier Figuren und einem Paar beginnt mit diesen Fu.</translation>
    </message>
    <message>
        <source>Winning with seven pairs</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Mahjong mit sieben Paaren</translation>
    </message>
    <message>
        <source>Seven pairs have these fu and no others, and are not rounded up.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Sieben Paare haben nur diese Fu und werden nicht aufgerundet.</translation>
    </message>
    <message>
        <source>Concealed, on a discard</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Verdeckt, mit Abwurf</translation>
    </message>
    <message>
        <source>A concealed hand that wins on another player's tile.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Eine verdeckte Hand, die mit dem Stein eines Mitspielers gewinnt.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Selbst gezogen</translation>
    </message>
    <message>
        <source>A winning tile from the wall, if the sets, pair or wait earn fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Ein Gewinnstein von der Mauer, wenn Figuren, Paar oder Wartebild Fu bringen.</translation>
    </message>
    <message>
        <source>Open, with no other fu</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Offen, ohne andere Fu</translation>
    </message>
    <message>
        <source>An open hand that earns nothing else is raised to 30 fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Eine offene Hand, die sonst nichts bringt, wird auf 30 Fu angehoben.</translation>
    </message>
    <message>
        <source>Open pung of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Offener Pong, Nebensteine</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Drei gleiche Steine von 2 bis 8, einer davon von einem Mitspieler.</translation>
    </message>
    <message>
        <source>Open pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Offener Pong, End- oder Bildsteine</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Drei gleiche Einsen, Neunen oder Bildsteine, ein Stein davon von einem Mitspieler.</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Drei gleiche Steine von 2 bis 8, alle selbst gezogen.</translation>
    </message>
    <message>
        <source>Concealed pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Verdeckter Pong, End- oder Bildsteine</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Drei gleiche Einsen, Neunen oder Bildsteine, alle selbst gezogen.</translation>
    </message>
    <message>
        <source>Open kong of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Offener Kong, Nebensteine</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vier gleiche Steine von 2 bis 8, einer davon von einem Mitspieler.</translation>
    </message>
    <message>
        <source>Open kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Offener Kong, End- oder Bildsteine</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vier gleiche Einsen, Neunen oder Bildsteine, ein Stein davon von einem Mitspieler.</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vier gleiche Steine von 2 bis 8, alle selbst gezogen.</translation>
    </message>
    <message>
        <source>Concealed kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Verdeckter Kong, End- oder Bildsteine</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Vier gleiche Einsen, Neunen oder Bildsteine, alle selbst gezogen.</translation>
    </message>
    <message>
        <source>Pair of value tiles</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Paar aus Wertsteinen</translation>
    </message>
    <message>
        <source>A pair of dragons, of your own wind or of the round's. A wind that is both counts twice.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Ein Paar Drachen, deines Winds oder des Rundenwinds. Ein Wind, der beides ist, zählt zweimal.</translation>
    </message>
    <message>
        <source>Narrow wait</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Enges Wartebild</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Der Gewinnstein bildet das Paar, die Mitte eines Chows, die 3 von 123 oder die 7 von 789.</translation>
    </message>
    <message>
        <source>The counters add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Die Zähler bringen {points} dazu.</translation>
    </message>
    <message>
        <source>The deposits add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Die Einsätze bringen {points} dazu.</translation>
    </message>
    <message>
        <source>Deposits of {points} stay on the table for the next winner.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Einsätze von {points} bleiben für den nächsten Gewinner liegen.</translation>
    </message>
    <message>
        <source>Counters and deposits go to the winner who is next in turn after the discarder.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Zähler und Einsätze erhält der Gewinner, der nach dem Abwerfenden zuerst an der Reihe ist.</translation>
    </message>
    <message>
        <source>The mangan is paid as if it were self-drawn, and readiness pays nothing.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Das Mangan wird wie selbst gezogen bezahlt, und Warten bringt nichts.</translation>
    </message>
    <message>
        <source>Those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Wer nicht wartet, zahlt an die Wartenden: zusammen 3.000.</translation>
    </message>
    <message>
        <source>The player who fed the last set of dragons or winds pays it all.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Wer die letzte Drachen- oder Windfigur geliefert hat, zahlt alles.</translation>
    </message>
    <message>
        <source>The discarder and the player who fed the last set of dragons or winds pay half each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Wer abgeworfen und wer die letzte Drachen- oder Windfigur geliefert hat, zahlt je die Hälfte.</translation>
    </message>
    <message>
        <source>The discarder pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Wer abgeworfen hat, zahlt {points}.</translation>
    </message>
    <message>
        <source>Each of the others pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Die anderen zahlen je {points}.</translation>
    </message>
    <message>
        <source>The dealer pays {more}, and the other two {less} each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Der Geber zahlt {more}, die anderen beiden je {less}.</translation>
    </message>
    <message>
        <source>East round only</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Nur Ostrunde</translation>
    </message>
    <message>
        <source>East and South rounds</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Ost- und Südrunde</translation>
    </message>
    <message>
        <source>A score below zero ends the game</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Punktestand unter null beendet das Spiel</translation>
    </message>
    <message>
        <source>Three red fives</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Drei rote Fünfen</translation>
    </message>
    <message>
        <source>Two may win on one discard</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Zwei dürfen mit einem Abwurf gewinnen</translation>
    </message>
    <message>
        <source>All simples counts in an open hand</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>„Nur Nebensteine“ zählt auch offen</translation>
    </message>
    <message>
        <source>Round 7,700 and 11,600 up to a mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>7.700 und 11.600 auf Mangan aufrunden</translation>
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
        <translation>Nur ein selbst gezogenes Pinfu hat 20 Fu, und es hat mindestens 2 Han.</translation>
    </message>
    <message>
        <source>Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Nur sieben Paare haben 25 Fu. Sie haben mindestens 2 Han, selbst gezogen 3.</translation>
    </message>
    <message>
        <source>Yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Yakuman</translation>
    </message>
    <message>
        <source>{han} han</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han</translation>
    </message>
    <message>
        <source>{fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{fu} Fu</translation>
    </message>
    <message>
        <source>No yaku</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Kein Yaku</translation>
    </message>
    <message>
        <source>{count} yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{count} Yakuman</translation>
    </message>
    <message>
        <source>{han} han: counted yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han: gezähltes Yakuman</translation>
    </message>
    <message>
        <source>{han} han: sanbaiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han: Sanbaiman</translation>
    </message>
    <message>
        <source>{han} han: baiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han: Baiman</translation>
    </message>
    <message>
        <source>{han} han: haneman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han: Haneman</translation>
    </message>
    <message>
        <source>{han} han: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han: Mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han, {fu} Fu: Mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} Han, {fu} Fu</translation>
    </message>
    <message>
        <source>A win needs at least one yaku, which is a pattern from the list below. Each yaku is worth han. Dora add han too, but are no yaku. A hand is concealed until it claims a set, and open after that.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Ein Sieg braucht mindestens ein Yaku, also ein Muster aus der Liste unten. Jedes Yaku bringt Han. Auch Dora bringen Han, sind aber kein Yaku. Eine Hand ist verdeckt, bis sie eine Figur ruft, danach offen.</translation>
    </message>
    <message>
        <source>Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the fu times four, doubled for every han. A discarder pays four times the base. After a self-draw the dealer pays twice the base and the others once. A dealer who wins gets half as much again. Each payment is rounded up to a hundred.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Fu kommen aus Figuren, Paar und Wartebild und werden auf volle Zehner aufgerundet. Der Grundwert ist Fu mal vier, verdoppelt für jedes Han. Wer abgeworfen hat, zahlt den vierfachen Grundwert. Bei selbst gezogenem Stein zahlt der Geber den doppelten, die anderen den einfachen. Gewinnt der Geber, erhält er die Hälfte mehr. Jede Zahlung wird auf volle Hunderter aufgerundet.</translation>
    </message>
    <message>
        <source>Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, is 13 or one of the rarest patterns. Different yakuman add up.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Große Hände haben feste Werte: Mangan, 8.000, ist das Höchste bis 5 Han; Haneman, 12.000, sind 6 oder 7; Baiman, 16.000, sind 8 bis 10; Sanbaiman, 24.000, sind 11 oder 12; Yakuman, 32.000, sind 13 oder eines der seltensten Muster. Verschiedene Yakuman addieren sich.</translation>
    </message>
    <message>
        <source>A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the wall runs out, those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Nach einem Unentschieden oder einem Sieg des Gebers kommt ein Zähler (Honba) hinzu; jeder erhöht den nächsten Gewinn um 300. Ist die Mauer aufgebraucht, zahlen die nicht Wartenden zusammen 3.000 an die Wartenden.</translation>
    </message>
    <message>
        <source>If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one more round at most.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Hat nach der letzten Runde niemand 30.000, geht es weiter, bis jemand so viel hat, höchstens aber eine Runde.</translation>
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
        <translation>Das japanische Spiel, wie online gespielt: Ein Sieg braucht ein Yaku, und wer abwirft, zahlt.</translation>
    </message>
    <message>
        <source>Riichi needs a hand with no claimed set.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Riichi braucht eine Hand ohne gerufene Figur.</translation>
    </message>
    <message>
        <source>Ippatsu is a win within one turn of riichi, so it needs riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ippatsu ist ein Sieg binnen eines Umlaufs nach Riichi und setzt Riichi voraus.</translation>
    </message>
    <message>
        <source>A kong ends ippatsu, so a win on its replacement cannot have it.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ein Kong beendet Ippatsu, mit seinem Ersatzstein gibt es also keines.</translation>
    </message>
    <message>
        <source>A win on the deal or the first draw comes before any riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ein Sieg mit der Starthand oder im ersten Zug kommt vor jedem Riichi.</translation>
    </message>
    <message>
        <source>The winning tile can have come in only one special way.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Der Gewinnstein kann nur auf eine besondere Art gekommen sein.</translation>
    </message>
    <message>
        <source>There are at most five indicators, and five under them.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Es gibt höchstens fünf Anzeiger und fünf darunter.</translation>
    </message>
    <message>
        <source>After riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Nach Riichi</translation>
    </message>
    <message>
        <source>After riichi with the first discard</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Nach Riichi mit dem ersten Abwurf</translation>
    </message>
    <message>
        <source>Within one turn of riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Binnen eines Umlaufs nach Riichi</translation>
    </message>
    <message>
        <source>The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Die Mauer ist aufgebraucht. Wer nur End- und Bildsteine abgeworfen hat, von denen keiner gerufen wurde, erhält ein Mangan.</translation>
    </message>
    <message>
        <source>The hand is dealt again: a player showed nine different terminals and honours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es wird neu gegeben: Ein Spieler hat neun verschiedene End- und Bildsteine gezeigt.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players began with the same wind.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es wird neu gegeben: Alle vier haben mit demselben Wind begonnen.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players have declared riichi.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es wird neu gegeben: Alle vier haben Riichi angesagt.</translation>
    </message>
    <message>
        <source>The hand is dealt again: different players have made four kongs.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es wird neu gegeben: Verschiedene Spieler haben vier Kongs gebildet.</translation>
    </message>
    <message>
        <source>The hand is dealt again: three players won on the same tile.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es wird neu gegeben: Drei Spieler haben mit demselben Stein gewonnen.</translation>
    </message>
    <message>
        <source>Furiten: one of the winning tiles is among your discards, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: Ein Gewinnstein liegt unter deinen Abwürfen, du musst deinen also selbst ziehen.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go, so you cannot win on a discard before your next turn.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: Du hast einen Gewinnstein durchgelassen und kannst bis zu deinem nächsten Zug mit keinem Abwurf gewinnen.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go after riichi, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: Du hast nach Riichi einen Gewinnstein durchgelassen und musst deinen selbst ziehen.</translation>
    </message>
    <message>
        <source>After riichi the hand stays as it is: you discard the tile that you draw.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Nach Riichi bleibt die Hand, wie sie ist: Du wirfst den gezogenen Stein ab.</translation>
    </message>
    <message>
        <source>After riichi a kong must use the tile just drawn and leave the wait unchanged.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Nach Riichi muss ein Kong den eben gezogenen Stein nutzen und darf das Wartebild nicht ändern.</translation>
    </message>
    <message>
        <source>You cannot discard a tile that would have made the set you just claimed.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Du darfst keinen Stein abwerfen, der die eben gerufene Figur gebildet hätte.</translation>
    </message>
    <message>
        <source>That chow would leave you only tiles that you may not discard after it.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Nach diesem Chow hättest du nur Steine, die du nicht abwerfen darfst.</translation>
    </message>
    <message>
        <source>Four kongs have been made, and there can be no fifth.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Es gibt schon vier Kongs, ein fünfter ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The hand ends with this discard, so it can be claimed only to win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Mit diesem Abwurf endet die Hand, er darf nur zum Gewinnen gerufen werden.</translation>
    </message>
    <message>
        <source>Riichi needs a discard that leaves the hand one tile from a win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Riichi braucht einen Abwurf, nach dem der Hand nur ein Stein fehlt.</translation>
    </message>
    <message>
        <source>Riichi needs 1,000 points for the deposit.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Riichi braucht 1.000 Punkte als Einsatz.</translation>
    </message>
    <message>
        <source>Riichi needs at least four tiles left in the wall.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Riichi braucht noch mindestens vier Steine in der Mauer.</translation>
    </message>
    <message>
        <source>A new deal needs nine different terminals and honours, on your first turn and before any claim.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Neu geben geht nur mit neun verschiedenen End- und Bildsteinen, in deinem ersten Zug und vor jedem Ruf.</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, so think before you claim.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Eine vollständige Hand gewinnt nur mit einem Yaku, einem der Wertungsmuster. Viele brauchen eine verdeckte Hand, also überlege vor jedem Ruf.</translation>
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
        <translation>Eine verdeckte Hand, der nur ein Stein fehlt, darf Riichi ansagen; das ist ein Yaku. Es kostet 1.000 Einsatz, den der nächste Gewinner erhält, und die Hand lässt sich danach nicht mehr ändern.</translation>
    </message>
    <message>
        <source>A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is among its own discards. Letting a winning tile go makes it furiten until its next turn, or for the rest of the hand after riichi.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Eine Hand ist furiten und kann mit keinem fremden Stein gewinnen, solange einer ihrer Gewinnsteine unter den eigenen Abwürfen liegt. Lässt sie einen Gewinnstein durch, ist sie bis zum nächsten Zug furiten, nach Riichi für den Rest der Hand.</translation>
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
        <translation>Der Stein, der auf einen Anzeiger folgt, erhöht den Gewinn. Jeder Kong deckt einen weiteren Anzeiger auf.</translation>
    </message>
    <message>
        <source>Swap calls</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Tauschrufe</translation>
    </message>
    <message>
        <source>Liability</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or half of a win on another player's discard.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Wer die letzte Figur für „Große drei Drachen“ oder „Große vier Winde“ liefert, zahlt bei selbst gezogenem Stein alles, beim Abwurf eines anderen die Hälfte.</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>after a hand of Riichi is called off</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>The hand is dealt again after four riichi, four kongs by different players, or the same wind as all four first discards. With nine different terminals and honours on your first turn, you may ask for a new deal.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Neu gegeben wird nach vier Riichi, vier Kongs verschiedener Spieler oder wenn alle vier zuerst denselben Wind abwerfen. Mit neun verschiedenen End- und Bildsteinen im ersten Zug darfst du neu geben lassen.</translation>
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
        <translation>Melde eine verdeckte Hand als wartend, setze 1.000 Punkte und ändere sie nicht mehr.</translation>
    </message>
    <message>
        <source>Double riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Doppel-Riichi</translation>
    </message>
    <message>
        <source>Riichi with your first discard, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi mit deinem ersten Abwurf, vor jedem Ruf oder Kong.</translation>
    </message>
    <message>
        <source>One shot</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ippatsu</translation>
    </message>
    <message>
        <source>A win after riichi, by your next draw at the latest, with no claim or kong in between.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Sieg nach Riichi, spätestens mit deinem nächsten gezogenen Stein, ohne Ruf oder Kong dazwischen.</translation>
    </message>
    <message>
        <source>Concealed self-draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Menzen Tsumo</translation>
    </message>
    <message>
        <source>A concealed hand that draws its own winning tile.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Eine verdeckte Hand, die ihren Gewinnstein selbst zieht.</translation>
    </message>
    <message>
        <source>No-points hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Pinfu</translation>
    </message>
    <message>
        <source>A concealed hand of four chows and a pair that earns no fu, won on a two-sided wait.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Eine verdeckte Hand aus vier Chows und einem Paar ohne Fu, gewonnen mit zweiseitigem Warten.</translation>
    </message>
    <message>
        <source>All simples</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Nebensteine</translation>
    </message>
    <message>
        <source>Only tiles from 2 to 8.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Steine von 2 bis 8.</translation>
    </message>
    <message>
        <source>Twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Reiner Doppel-Chow</translation>
    </message>
    <message>
        <source>The same chow twice, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Zweimal derselbe Chow in einer verdeckten Hand.</translation>
    </message>
    <message>
        <source>White dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Weiße Drachen</translation>
    </message>
    <message>
        <source>A triplet of White dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Drilling Weißer Drachen.</translation>
    </message>
    <message>
        <source>Green dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Grüne Drachen</translation>
    </message>
    <message>
        <source>A triplet of Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Drilling Grüner Drachen.</translation>
    </message>
    <message>
        <source>Red dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Rote Drachen</translation>
    </message>
    <message>
        <source>A triplet of Red dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Drilling Roter Drachen.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Platzwind</translation>
    </message>
    <message>
        <source>A triplet of your own wind.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Drilling deines eigenen Winds.</translation>
    </message>
    <message>
        <source>Round wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Rundenwind</translation>
    </message>
    <message>
        <source>A triplet of the wind of the round.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Drilling des Rundenwinds.</translation>
    </message>
    <message>
        <source>After a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nach einem Kong</translation>
    </message>
    <message>
        <source>A win on the tile that replaces a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Sieg mit dem Ersatzstein eines Kongs.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Kong-Raub</translation>
    </message>
    <message>
        <source>A win on the tile that another player adds to a pung.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Sieg mit dem Stein, mit dem ein Mitspieler einen Pong ergänzt.</translation>
    </message>
    <message>
        <source>Last draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Letzter Mauerstein</translation>
    </message>
    <message>
        <source>A win on the last tile of the wall.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Sieg mit dem letzten Stein der Mauer.</translation>
    </message>
    <message>
        <source>Last discard</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Letzter Abwurf</translation>
    </message>
    <message>
        <source>A win on the discard that follows the last draw.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein Sieg mit dem Abwurf nach dem letzten Mauerstein.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sieben Paare</translation>
    </message>
    <message>
        <source>Seven different pairs.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sieben verschiedene Paare.</translation>
    </message>
    <message>
        <source>Three-suit chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dreifarbige Chows</translation>
    </message>
    <message>
        <source>The same chow in all three suits. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Derselbe Chow in allen drei Farben. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>Full straight</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Reine Straße</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Die Chows 123, 456 und 789 einer Farbe. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Außenhand</translation>
    </message>
    <message>
        <source>A terminal or honour in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein End- oder Bildstein in jeder Figur und im Paar, mit einem Chow. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>All triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Drillinge</translation>
    </message>
    <message>
        <source>Four triplets and a pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vier Drillinge und ein Paar.</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drei verdeckte Drillinge</translation>
    </message>
    <message>
        <source>Three triplets made with no tile of another player's, not even the winning one.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drei Drillinge ohne fremden Stein, auch nicht als Gewinnstein.</translation>
    </message>
    <message>
        <source>Three-suit triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dreifarbige Drillinge</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drei Kongs</translation>
    </message>
    <message>
        <source>Three kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drei Kongs, offen oder verdeckt.</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Kleine drei Drachen</translation>
    </message>
    <message>
        <source>Two triplets of dragons and a pair of the third. The two triplets count as well.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Zwei Drachendrillinge und ein Paar des dritten Drachen. Die beiden Drillinge zählen zusätzlich.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>End- und Bildsteine</translation>
    </message>
    <message>
        <source>Only ones, nines and honours.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Einsen, Neunen und Bildsteine.</translation>
    </message>
    <message>
        <source>Two twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Zwei reine Doppel-Chows</translation>
    </message>
    <message>
        <source>Twin chows twice over, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Zweimal ein reiner Doppel-Chow in einer verdeckten Hand.</translation>
    </message>
    <message>
        <source>Pure outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Reine Außenhand</translation>
    </message>
    <message>
        <source>A one or a nine in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Eine 1 oder 9 in jeder Figur und im Paar, mit einem Chow. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>Half flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Halbreine Farbe</translation>
    </message>
    <message>
        <source>One suit and honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Eine Farbe und Bildsteine. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Reine Farbe</translation>
    </message>
    <message>
        <source>One suit and no honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Eine Farbe ohne Bildsteine. Offen ein Han weniger.</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dreizehn Waisen</translation>
    </message>
    <message>
        <source>One of every terminal and honour, and a second of any of them.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Jeder End- und Bildstein einmal, einer davon doppelt.</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vier verdeckte Drillinge</translation>
    </message>
    <message>
        <source>Four triplets made with no tile of another player's. A discard may finish only the pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vier Drillinge ohne fremden Stein. Ein Abwurf darf nur das Paar vervollständigen.</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Große drei Drachen</translation>
    </message>
    <message>
        <source>Triplets of all three dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drillinge aller drei Drachen.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Kleine vier Winde</translation>
    </message>
    <message>
        <source>Three triplets of winds and a pair of the fourth.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drei Winddrillinge und ein Paar des vierten Winds.</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Große vier Winde</translation>
    </message>
    <message>
        <source>Triplets of all four winds.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Drillinge aller vier Winde.</translation>
    </message>
    <message>
        <source>All honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Bildsteine</translation>
    </message>
    <message>
        <source>Only winds and dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Winde und Drachen.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Endsteine</translation>
    </message>
    <message>
        <source>Only ones and nines.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Einsen und Neunen.</translation>
    </message>
    <message>
        <source>All green</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Alles grün</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nur Bambus 2, 3, 4, 6 und 8 und Grüne Drachen.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Neun Tore</translation>
    </message>
    <message>
        <source>1112345678999 of one suit and any other tile of it, with no meld.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1112345678999 einer Farbe und ein weiterer Stein davon, ohne ausgelegte Figur.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vier Kongs</translation>
    </message>
    <message>
        <source>Four kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vier Kongs, offen oder verdeckt.</translation>
    </message>
    <message>
        <source>Blessing of heaven</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Segen des Himmels</translation>
    </message>
    <message>
        <source>The dealer wins with the tiles as dealt.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Der Geber gewinnt mit der Starthand.</translation>
    </message>
    <message>
        <source>Blessing of earth</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Segen der Erde</translation>
    </message>
    <message>
        <source>Another player wins on the first draw, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ein anderer Spieler gewinnt mit dem ersten gezogenen Stein, vor jedem Ruf oder Kong.</translation>
    </message>
    <message>
        <source>Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Jeder Stein, der auf einen Anzeiger folgt. Er erhöht eine Hand mit Yaku, ist aber selbst keines.</translation>
    </message>
    <message>
        <source>Red five</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Rote Fünf</translation>
    </message>
    <message>
        <source>Each red five. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Jede rote Fünf. Sie erhöht eine Hand mit Yaku, ist aber selbst keines.</translation>
    </message>
    <message>
        <source>Hidden dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ura-Dora</translation>
    </message>
    <message>
        <source>After riichi the tiles under the indicators are turned up, and point to more dora.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nach Riichi werden die Steine unter den Anzeigern aufgedeckt und zeigen weitere Dora an.</translation>
    </message>
    <message>
        <source>On the Road</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Clear every level of a Journey chapter.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Löse alle Level eines Kapitels der Reise.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Sterngucker</translation>
    </message>
    <message>
        <source>Earn 200 stars on the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Sammle 200 Sterne auf der Reise.</translation>
    </message>
    <message>
        <source>Journey's End</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Am Ziel der Reise</translation>
    </message>
    <message>
        <source>Clear all 120 levels of the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Löse alle 120 Level der Reise.</translation>
    </message>
    <message>
        <source>The Full Round</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Die volle Runde</translation>
    </message>
    <message>
        <source>Clear 13 boards in one Arcade run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume 13 Bretter in einem Arcade-Lauf ab.</translation>
    </message>
    <message>
        <source>Cool Head</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Kühler Kopf</translation>
    </message>
    <message>
        <source>Clear three boards in one Frantic run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Räume drei Bretter in einem rasanten Lauf ab.</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds left</source>
        <extracomment>ui/connect/arcade/alarm.py</extracomment>
        <translation>
            <numerusform>Noch {n} Sekunde</numerusform>
            <numerusform>Noch {n} Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear board after board before the bar runs out. Each pair adds a little time. A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint.</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Räume Brett um Brett ab, bevor der Balken leer ist. Jedes Paar bringt etwas Zeit. Steckst du fest, wird gemischt, und das kostet ein Leben. Ein gelöstes Brett bringt ein Leben und einen Tipp.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>&amp;Resume My Run</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Lauf &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Which board of the run?</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Welches Brett des Laufs?</translation>
    </message>
    <message numerus="yes">
        <source>{n} lives lost</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>
            <numerusform>{n} Leben verloren</numerusform>
            <numerusform>{n} Leben verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>{pace}: {time} for the first board</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>{pace}: {time} für das erste Brett</translation>
    </message>
    <message>
        <source>Time bar</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Zeitbalken</translation>
    </message>
    <message>
        <source>Lives</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>End the run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Lauf beenden</translation>
    </message>
    <message>
        <source>Its score so far will count.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Die bisherigen Punkte zählen.</translation>
    </message>
    <message>
        <source>End the run in progress?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Den aktuellen Lauf beenden?</translation>
    </message>
    <message>
        <source>&amp;End the Run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Lauf &amp;beenden</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Zeitbonus</translation>
    </message>
    <message>
        <source>You gain a life and a hint.
Next: {flow}, with {time} on the bar.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Du erhältst ein Leben und einen Tipp.
Als Nächstes: {flow}, mit {time} auf dem Balken.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Brett {number} abgeräumt!</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>No lives left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Keine Leben mehr</translation>
    </message>
    <message>
        <source>The run is over</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Der Lauf ist vorbei</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Gelöste Bretter</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Change pace</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tempo ändern</translation>
    </message>
    <message>
        <source>Clear a board to enter the top ten.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Räume ein Brett ab, um in die Top Ten zu kommen.</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Reise</translation>
    </message>
    <message numerus="yes">
        <source>{n} levels</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>
            <numerusform>{n} Level</numerusform>
            <numerusform>{n} Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Rekord {score}</translation>
    </message>
    <message>
        <source>Beat the time bar</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Schlage den Zeitbalken</translation>
    </message>
    <message>
        <source>&amp;Journey Map…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Reise&amp;karte…</translation>
    </message>
    <message>
        <source>&amp;Arcade…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Arcade…</translation>
    </message>
    <message>
        <source>120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. A clear without help gives two stars, and three if it also beats the par. Press J for the map.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>120 Level in acht Kapiteln, ohne Countdown. Ein gelöstes Level bringt einen Stern und öffnet die nächsten zwei. Ohne Hilfe gibt es zwei Sterne, und drei, wenn du auch die Zielzeit schlägst. J öffnet die Karte.</translation>
    </message>
    <message>
        <source>Blossom Valley</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Das Blütental</translation>
    </message>
    <message>
        <source>The Stone Garden</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Der Steingarten</translation>
    </message>
    <message>
        <source>Falling Water</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Fallendes Wasser</translation>
    </message>
    <message>
        <source>The Four Winds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Die vier Winde</translation>
    </message>
    <message>
        <source>Turning Tides</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Ebbe und Flut</translation>
    </message>
    <message>
        <source>The Lantern Road</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Der Laternenweg</translation>
    </message>
    <message>
        <source>Crossing Currents</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Gegenströmung</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Über den Wolken</translation>
    </message>
    <message>
        <source>Join two twins by a line with at most two bends.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Verbinde zwei Zwillinge mit einer Linie, die höchstens zweimal abbiegt.</translation>
    </message>
    <message>
        <source>Stones never leave, and no line can cross one.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Felsen bleiben immer liegen, und keine Linie führt hindurch.</translation>
    </message>
    <message>
        <source>After each pair, the tiles above fall down.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Nach jedem Paar fallen die Steine darüber nach unten.</translation>
    </message>
    <message>
        <source>Tiles can slide any way: follow the arrows.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Steine können in jede Richtung rutschen: Folge den Pfeilen.</translation>
    </message>
    <message>
        <source>Each half moves toward the middle, or away from it.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Jede Hälfte wandert zur Mitte hin oder von ihr weg.</translation>
    </message>
    <message>
        <source>Lines bend only once, but you can drag a tile to push its row or column.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Linien biegen nur einmal ab, doch mit einem Stein kannst du seine Reihe oder Spalte schieben.</translation>
    </message>
    <message>
        <source>The two halves slide past each other.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Die beiden Hälften gleiten aneinander vorbei.</translation>
    </message>
    <message>
        <source>Tiles move up or down first, and then sideways.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Steine wandern erst auf- oder abwärts, dann seitwärts.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Start &amp;Over…</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Neu beginnen…</translation>
    </message>
    <message>
        <source>Stars: {here} of {most_here} in this chapter, {total} of {most} in all</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Sterne: {here} von {most_here} im Kapitel, {total} von {most} insgesamt</translation>
    </message>
    <message>
        <source>Par {time}</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Zielzeit {time}</translation>
    </message>
    <message>
        <source>Locked: clear one of the two levels before it.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Gesperrt: Löse eines der beiden Level davor.</translation>
    </message>
    <message>
        <source>All your stars will go, and the levels will lock again. This cannot be undone.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Alle deine Sterne gehen verloren, und die Level werden wieder gesperrt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Start the Journey over?</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Die Reise neu beginnen?</translation>
    </message>
    <message>
        <source>Start &amp;Over</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>the time to beat</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Zielzeit</translation>
    </message>
    <message>
        <source>In reach</source>
        <comment>stars</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Erreichbar</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Level not cleared</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Level nicht gelöst</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Level {number} cleared!</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Level {number} gelöst!</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Näc&amp;hstes Level</translation>
    </message>
    <message>
        <source>One star. Clear it with no hint, undo or coach for the second.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Ein Stern. Den zweiten gibt es ohne Tipp, Rücknahme und Coach.</translation>
    </message>
    <message>
        <source>Two stars. Beat the par for the third.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Zwei Sterne. Für den dritten schlage die Zielzeit.</translation>
    </message>
    <message>
        <source>Three stars: unaided, and within the par.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Drei Sterne: ohne Hilfe und in der Zielzeit.</translation>
    </message>
    <message>
        <source>You have reached the end of the Journey.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Du hast das Ende der Reise erreicht.</translation>
    </message>
    <message>
        <source>A new chapter is open: {name}.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Ein neues Kapitel ist offen: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/connect/journey/stars.py</extracomment>
        <translation>
            <numerusform>{n} Stern</numerusform>
            <numerusform>{n} Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>ui/connect/journey/trail.py</extracomment>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Frantic</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rasant</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <comment>of the Journey</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Level {number}</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Brett {number}</translation>
    </message>
    <message>
        <source>Levels cleared</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Gelöste Level</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>With three stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Mit drei Sternen</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Average score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Punkte im Schnitt</translation>
    </message>
    <message>
        <source>Most boards</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Meiste Bretter</translation>
    </message>
    <message>
        <source>Connect race</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Connect-Rennen</translation>
    </message>
    <message>
        <source>No line can join these two as the board lies.</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>So wie das Brett liegt, verbindet keine Linie diese beiden.</translation>
    </message>
    <message>
        <source>Golden Week</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Goldene Woche</translation>
    </message>
    <message>
        <source>Earn gold medals for seven days in a row.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Hole an sieben Tagen in Folge Goldmedaillen.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Alleskönner</translation>
    </message>
    <message>
        <source>Reach the goal in each of the seven kinds of challenge.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Erreiche das Ziel in allen sieben Arten von Aufgaben.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>Earn a trophy, with a medal for every day of a month.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Hole einen Pokal: eine Medaille für jeden Tag eines Monats.</translation>
    </message>
    <message>
        <source>Dailies</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>With friends and phones</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Mit Freunden und Handys</translation>
    </message>
    <message>
        <source>Running average</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Gleitender Schnitt</translation>
    </message>
    <message>
        <source>Play To&amp;gether</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Gemeinsam spielen</translation>
    </message>
    <message>
        <source>Player&amp;s…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Sp&amp;ieler…</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Send a React&amp;ion…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Re&amp;agieren…</translation>
    </message>
    <message>
        <source>React</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Reagieren</translation>
    </message>
    <message>
        <source>Lea&amp;ve</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>&amp;Dailies…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Tagesr&amp;ätsel…</translation>
    </message>
    <message>
        <source>Clear a daily to start a streak</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Ein Tagesrätsel startet deine Serie</translation>
    </message>
    <message>
        <source>{tile}, red</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{tile}, rot</translation>
    </message>
    <message numerus="yes">
        <source>Take {n} pairs in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Nimm {n} Paar in {time}</numerusform>
            <numerusform>Nimm {n} Paare in {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take all the {suit} within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>{suit}: Nimm alle mit höchstens {n} Paar</numerusform>
            <numerusform>{suit}: Nimm alle mit höchstens {n} Paaren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the golden tiles within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Nimm die goldenen Steine mit höchstens {n} Paar</numerusform>
            <numerusform>Nimm die goldenen Steine mit höchstens {n} Paaren</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <comment>above the bottom layer</comment>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Obere Steine</translation>
    </message>
    <message>
        <source>Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. A clear earns a gold medal, or a silver one if you had help on that deal.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Auf der Startseite findest du die Tagesrätsel und eine Aufgabe, für alle gleich. Dein laufendes Spiel wartet auf dich. Fürs Lösen gibt es eine Goldmedaille, oder eine silberne, wenn du bei diesem Spiel Hilfe hattest.</translation>
    </message>
    <message>
        <source>Taking pairs at random hardly ever clears this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Mit zufälligen Paaren geht dieses Spiel fast nie auf.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <extracomment>ui/puzzle/race/arena.py</extracomment>
        <translation>Warten auf die anderen…</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Rivale {number}</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Blitzschnell</translation>
    </message>
    <message numerus="yes">
        <source>You took {n} pairs.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Du hast {n} Paar genommen.</numerusform>
            <numerusform>Du hast {n} Paare genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no pair that spoiled the board.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Der Coach fand kein Paar, das das Brett verdorben hat.</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Gelöst in {time}</translation>
    </message>
    <message>
        <source>Stuck</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Steckt fest</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>
            <numerusform>{n} Sieg</numerusform>
            <numerusform>{n} Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>The race ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Das Rennen endet unentschieden</translation>
    </message>
    <message>
        <source>This board ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Dieses Brett endet unentschieden</translation>
    </message>
    <message>
        <source>You win the race!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Du gewinnst das Rennen!</translation>
    </message>
    <message>
        <source>You win this board!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Du gewinnst dieses Brett!</translation>
    </message>
    <message>
        <source>{name} wins the race</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gewinnt das Rennen</translation>
    </message>
    <message>
        <source>{name} wins this board</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gewinnt dieses Brett</translation>
    </message>
    <message>
        <source>The first to clear the board wins.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Wer das Brett zuerst abräumt, gewinnt.</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle. The others race on.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Kein Paar und kein Mischen mehr. Die anderen spielen weiter.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles were shuffled, at the cost of a life. {n} lives left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Die Steine wurden gemischt, das kostet ein Leben. Noch {n} Leben.</numerusform>
            <numerusform>Die Steine wurden gemischt, das kostet ein Leben. Noch {n} Leben.</numerusform>
        </translation>
    </message>
    <message>
        <source>It uses the network only when you play together. It is free software under the MIT licence.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Es nutzt das Netzwerk nur beim gemeinsamen Spielen. Es ist freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Tabellen</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Können</translation>
    </message>
    <message numerus="yes">
        <source>{n} games in all, {won} won</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>
            <numerusform>Insgesamt {n} Spiel, {won} gewonnen</numerusform>
            <numerusform>Insgesamt {n} Spiele, {won} gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Its finished games, bests and streaks will be deleted for good. Achievements stay.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Beendete Spiele, Bestwerte und Serien werden endgültig gelöscht. Erfolge bleiben.</translation>
    </message>
    <message>
        <source>Earned {date}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Erreicht am {date}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>First Stone</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Der erste Stein</translation>
    </message>
    <message>
        <source>Clear a Solitaire layout.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume ein Solitär-Layout ab.</translation>
    </message>
    <message>
        <source>Turtle Tamer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Schildkrötenbändiger</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume die Schildkröte ohne Hilfe ab.</translation>
    </message>
    <message>
        <source>Not a Click Wasted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Kein Klick zu viel</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided in 144 selections.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume die Schildkröte ohne Hilfe mit 144 Auswahlen ab.</translation>
    </message>
    <message>
        <source>Far Sighted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Weitblick</translation>
    </message>
    <message>
        <source>Clear a Hard Solitaire deal unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Gewinne ein schweres Solitär ohne Hilfe.</translation>
    </message>
    <message>
        <source>Sightseer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Auf Erkundung</translation>
    </message>
    <message>
        <source>Clear ten of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume zehn der mitgelieferten Layouts ab.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Große Rundreise</translation>
    </message>
    <message>
        <source>Clear sixty of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume sechzig der mitgelieferten Layouts ab.</translation>
    </message>
    <message>
        <source>Architect</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Clear a layout that you drew, kept or imported.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Räume ein Layout ab, das du gezeichnet, behalten oder importiert hast.</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Spiel been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Keep This Layout…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Dieses Layout be&amp;halten…</translation>
    </message>
    <message>
        <source>Taking pairs at random clears {share} of its Normal deals.</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Mit zufälligen Paaren gehen {share} seiner Spiele der Stufe Normal auf.</translation>
    </message>
    <message>
        <source>All layouts</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Alle Layouts</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>layouts</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Meine eigenen</translation>
    </message>
    <message>
        <source>Suggested</source>
        <comment>order</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>By name</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Leichte zuerst</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Schwere zuerst</translation>
    </message>
    <message>
        <source>Fewest tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Wenigste Steine</translation>
    </message>
    <message>
        <source>Most tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Meiste Steine</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Zei&amp;gen:</translation>
    </message>
    <message>
        <source>S&amp;ort:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Sortieren:</translation>
    </message>
    <message>
        <source>Just imported</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Eben importiert</translation>
    </message>
    <message>
        <source>&amp;Keep…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Be&amp;halten…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Twelve a game. Shows a pair that keeps the board winnable, if there is one.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Zwölf pro Spiel. Zeigt ein Paar, mit dem das Brett lösbar bleibt, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Three a game. Restacks the tiles that are left so that they can be cleared.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Drei pro Spiel. Stapelt die übrigen Steine so um, dass sie sich abräumen lassen.</translation>
    </message>
    <message>
        <source>Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Nimmt ein Paar oder ein Mischen zurück, erstattet aber weder Auswahl noch Tipp oder Mischen.</translation>
    </message>
    <message>
        <source>Take a heap apart</source>
        <extracomment>ui/solitaire/home.py</extracomment>
        <translation>Trage einen Stapel ab</translation>
    </message>
    <message>
        <source>A new symmetric layout for every seed. If you like one, keep it.</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Zu jedem Startwert ein neues symmetrisches Layout. Gefällt dir eines, behalte es.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>{cleared} of {total} cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>{cleared} von {total} gelöst</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kaiserfisch</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Aquädukt</translation>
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
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Geburtstagstorte</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Cactus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kerzenleuchter</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Cherries</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Chess Knight</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Clover</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Cottage</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dinosaurier</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Delfin</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Libelle</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Eagle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Adler</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Envelope</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Briefumschlag</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>Fortress</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Great Wave</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Große Welle</translation>
    </message>
    <message>
        <source>Greek Temple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Griechischer Tempel</translation>
    </message>
    <message>
        <source>Guitar</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pferd</translation>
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
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Iron Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Eisenturm</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lokomotive</translation>
    </message>
    <message>
        <source>Lucky Coin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Glücksmünze</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ahornblatt</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Irrgarten</translation>
    </message>
    <message>
        <source>Motor Car</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Music Notes</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ochse</translation>
    </message>
    <message>
        <source>Padlock</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Vorhängeschloss</translation>
    </message>
    <message>
        <source>Palm</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Pig</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Regenwolke</translation>
    </message>
    <message>
        <source>Ram</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Widder</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Roter Drache</translation>
    </message>
    <message>
        <source>Rice Bowl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Reisschale</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Scales</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Waage</translation>
    </message>
    <message>
        <source>Scissors</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schere</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hai</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Snowman</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Spade</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pik</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Stag</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Steamship</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dampfer</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Suspension Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hängebrücke</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Torii</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Torii</translation>
    </message>
    <message>
        <source>Trident</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dreizack</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Tulip</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Twin Pyramids</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Zwillingspyramiden</translation>
    </message>
    <message>
        <source>Vase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Vase</translation>
    </message>
    <message>
        <source>Volcano</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gießkanne</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Wunschbrunnen</translation>
    </message>
    <message>
        <source>Surprise</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Difficulty {grade} of {most}</source>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Schwierigkeit {grade} von {most}</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Layout umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>“{name}” is now among your own layouts.</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>„{name}“ gehört jetzt zu deinen Layouts.</translation>
    </message>
    <message>
        <source>Keep Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Layout behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Click two matching tiles that are free: nothing on top, and the left or the right side open. Press New for other layouts.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Klicke auf zwei passende freie Steine: nichts darauf und links oder rechts offen. Weitere Layouts findest du unter „Neu“.</translation>
    </message>
    <message>
        <source>Play the classic Turtle</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Klassische Schildkröte</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs cleared</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>{n} Paar entfernt</numerusform>
            <numerusform>{n} Paare entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The evening could not be saved. Export it to keep a copy.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Speichern fehlgeschlagen. Exportiere den Abend, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>Penalt&amp;y or liable player</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Stra&amp;fe oder Haftung</translation>
    </message>
    <message>
        <source>Points lost to mistakes, per hand</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Punktverlust durch Fehler je Hand</translation>
    </message>
    <message>
        <source>Indicators: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Anzeiger: {tiles}</translation>
    </message>
    <message>
        <source>Let the computer cover</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Computer einspringen lassen</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Sekunden übrig</translation>
    </message>
    <message>
        <source>The host's link</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Link des Gastgebers</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Bei&amp;treten</translation>
    </message>
    <message>
        <source>&amp;Go on with the game that you were hosting</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Dein Spiel als Gastgeber &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Play together</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Gemeinsam spielen</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>Host a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Spiel eröffnen</translation>
    </message>
    <message>
        <source>Friends on your network join with a phone's browser or with this program.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Freunde in deinem Netzwerk treten per Handy-Browser oder mit diesem Programm bei.</translation>
    </message>
    <message>
        <source>Join a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Spiel beitreten</translation>
    </message>
    <message>
        <source>Type or paste the link that the host's screen shows.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Tippe den Link vom Bildschirm des Gastgebers ein oder füge ihn ein.</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Clear the same board before your rivals do. No network is needed.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Räume dasselbe Brett vor deinen Rivalen ab. Kein Netzwerk nötig.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Verbindung verloren. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Away: {names}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Abwesend: {names}</translation>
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
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Link &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Invite friends</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>&amp;Freunde einladen</translation>
    </message>
    <message>
        <source>Network address</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Netzwerkadresse</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or enter the link under Play Together.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Freunde in deinem Netzwerk scannen dies mit dem Handy oder geben den Link unter „Gemeinsam spielen“ ein.</translation>
    </message>
    <message>
        <source>Only you and the computer are playing. Friends on your network can join in.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Nur du und der Computer spielen. Freunde in deinem Netzwerk können dazukommen.</translation>
    </message>
    <message>
        <source>Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is on the same network. Guest Wi-Fi often keeps devices apart.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Niemand da? Erlaube Mahjong Connect in der Firewall dieses Computers und prüfe, ob alle im selben Netzwerk sind. Gast-WLAN trennt Geräte oft voneinander.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can reach it.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Dieser Computer ist in keinem Netzwerk und für andere nicht erreichbar.</translation>
    </message>
    <message>
        <source>You are in. The host will start the game.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Du bist dabei. Der Gastgeber startet das Spiel.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>&amp;Add a computer player</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Computer hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds for a move</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>
            <numerusform>{n} Sekunde pro Zug</numerusform>
            <numerusform>{n} Sekunden pro Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Allo&amp;w hints</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Tipps erlauben</translation>
    </message>
    <message>
        <source>I &amp;play too</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Ich spiele &amp;mit</translation>
    </message>
    <message>
        <source>Otherwise this screen shows only what everyone may see.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sonst zeigt dieser Bildschirm nur, was alle sehen dürfen.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sta&amp;rten</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>End this game for everybody?</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Dieses Spiel für alle beenden?</translation>
    </message>
    <message>
        <source>&amp;End It</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>The host does not answer. Check the link, and that you are both on the same network. Trying again…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>Der Gastgeber antwortet nicht. Prüfe den Link und ob ihr im selben Netzwerk seid. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>Beitritt läuft…</translation>
    </message>
    <message>
        <source>Seat of {name}</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Platz von {name}</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name} ist beigetreten.</translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Platz an jemand Neues vergeben</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Face down</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>You are invited to play.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Du bist zum Spielen eingeladen.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>This link is not complete. Scan the code on the host's screen.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Dieser Link ist unvollständig. Scanne den Code auf dem Bildschirm des Gastgebers.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the screen before</comment>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Stay on this page for a rematch.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Bleib für eine Revanche auf dieser Seite.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Hello!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Mal überlegen…</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>One more game?</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Noch ein Spiel?</translation>
    </message>
    <message>
        <source>One board</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>Best of {number}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Best of {number}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>The computer is covering</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Der Computer springt ein</translation>
    </message>
    <message>
        <source>Away</source>
        <comment>not connected</comment>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Hint ({left})</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tipp ({left})</translation>
    </message>
    <message>
        <source>Pairs cleared</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Paare entfernt</translation>
    </message>
    <message>
        <source>Change setup</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Anders spielen</translation>
    </message>
    <message>
        <source>A perfect game: not one selection wasted!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Ein perfektes Spiel: keine Auswahl zu viel!</translation>
    </message>
    <message>
        <source>A new best: your fewest selections here!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Neuer Rekord: So wenige Auswahlen hattest du hier noch nie!</translation>
    </message>
    <message numerus="yes">
        <source>Your best is {n} selections.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>Dein Rekord: {n} Auswahl.</numerusform>
            <numerusform>Dein Rekord: {n} Auswahlen.</numerusform>
        </translation>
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
        <translation>Gewinne eine Hand am Tisch.</translation>
    </message>
    <message>
        <source>Worth the Wait</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Das Warten wert</translation>
    </message>
    <message>
        <source>Win a hand of 100 or more under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gewinne eine Hand ab 100 nach den Regeln Schnell, Traditionell oder Vier Runden.</translation>
    </message>
    <message>
        <source>The Limit</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Das Limit</translation>
    </message>
    <message>
        <source>Win a hand of 500 under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gewinne eine Hand von 500 nach den Regeln Schnell, Traditionell oder Vier Runden.</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Vier Winde</translation>
    </message>
    <message>
        <source>Finish first, without a hint, in a game of wind rounds.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Werde ohne Tipp Erster in einem Spiel mit Windrunden.</translation>
    </message>
    <message>
        <source>Duel and Crowd</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Duell und Getümmel</translation>
    </message>
    <message>
        <source>Win a Quick hand at a table of two, and at a table of six.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gewinne eine schnelle Hand zu zweit und eine zu sechst.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Weit gereist</translation>
    </message>
    <message>
        <source>Win a hand under three different rule sets.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gewinne nach drei verschiedenen Regelwerken eine Hand.</translation>
    </message>
    <message>
        <source>Build a winning hand</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Bilde eine Gewinnhand</translation>
    </message>
    <message>
        <source>Declare Mahjong</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Mahjong rufen</translation>
    </message>
    <message>
        <source>Chow: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Chow: {tiles}</translation>
    </message>
    <message>
        <source>Discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Abwerfen: {face}</translation>
    </message>
    <message>
        <source>Pung: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pong: {face}</translation>
    </message>
    <message>
        <source>Kong: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Kong: {face}</translation>
    </message>
    <message>
        <source>Pick up {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Aufnehmen: {face}</translation>
    </message>
    <message numerus="yes">
        <source>That leaves you one tile from a win, and {n} unseen tiles complete the hand.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Dann fehlt dir nur ein Stein, und {n} ungesehener Stein vervollständigt die Hand.</numerusform>
            <numerusform>Dann fehlt dir nur ein Stein, und {n} ungesehene Steine vervollständigen die Hand.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a little slower, but a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das ist etwas langsamer, aber ein Gewinn brächte dann etwa {score}.</translation>
    </message>
    <message>
        <source>Your hand is complete, and scores {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Deine Hand ist vollständig und bringt {score}.</translation>
    </message>
    <message>
        <source>You could win now, but a much better hand is likely: about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Du könntest jetzt gewinnen, aber eine viel bessere Hand ist wahrscheinlich: etwa {score}.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Es gibt keinen anderen Zug.</translation>
    </message>
    <message>
        <source>It brings you an extra tile from the wall.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das bringt dir einen zusätzlichen Stein von der Mauer.</translation>
    </message>
    <message>
        <source>Another discard leaves more good draws now, but this hand is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Nach einem anderen Abwurf helfen jetzt mehr Steine, aber diese Hand wird leichter fertig.</translation>
    </message>
    <message>
        <source>Somebody may be close to a win, and this tile is less likely to give it to them.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Jemand könnte kurz vor dem Mahjong stehen, und dieser Stein ist weniger riskant.</translation>
    </message>
    <message>
        <source>It brings you a tile nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das bringt dich dem Mahjong einen Stein näher.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but leaves a hand that is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das bringt dich nicht näher, aber die Hand wird leichter fertig.</translation>
    </message>
    <message>
        <source>It makes the hand worth more: a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das macht die Hand wertvoller: Ein Gewinn brächte dann etwa {score}.</translation>
    </message>
    <message>
        <source>Taking it would bring you no nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Der Stein brächte dich dem Mahjong nicht näher.</translation>
    </message>
    <message>
        <source>Your hand is worth more while it stays concealed.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Deine Hand ist mehr wert, solange sie verdeckt bleibt.</translation>
    </message>
    <message>
        <source>Your hand is worth more without it: a win would score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Ohne den Stein ist deine Hand mehr wert: Ein Gewinn brächte etwa {score}.</translation>
    </message>
    <message>
        <source>Taking it would leave a hand that is harder to finish, or less safe.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Mit dem Stein würde deine Hand schwerer fertig oder weniger sicher.</translation>
    </message>
    <message>
        <source>Your hand is complete</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Deine Hand ist vollständig</translation>
    </message>
    <message>
        <source>Ready: one tile from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Wartend: noch ein Stein bis Mahjong</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Noch {n} Stein bis Mahjong</numerusform>
            <numerusform>Noch {n} Steine bis Mahjong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} ungesehener Stein gewinnt</numerusform>
            <numerusform>{n} ungesehene Steine gewinnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles help</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} ungesehener Stein hilft</numerusform>
            <numerusform>{n} ungesehene Steine helfen</numerusform>
        </translation>
    </message>
    <message>
        <source>{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}: {unseen} ungesehen, bringt {claimed}, selbst gezogen {drawn}</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Da ist Bambus 6! Gewinnen darfst du mit jedem Abwurf. Wähle „Mahjong“.</translation>
    </message>
    <message>
        <source>Score Calculator</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>Punkterechner</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>As te&amp;xt:</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Als Te&amp;xt:</translation>
    </message>
    <message>
        <source>Type or paste the hand, with melds in brackets and the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Tippe die Hand ein oder füge sie ein: offene Figuren in eckigen Klammern, den Gewinnstein zuletzt.</translation>
    </message>
    <message>
        <source>Winning &amp;tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Gewinnstein:</translation>
    </message>
    <message>
        <source>&amp;Won:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Ge&amp;wonnen:</translation>
    </message>
    <message>
        <source>&amp;Seat wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Platzwind:</translation>
    </message>
    <message>
        <source>R&amp;ound wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>R&amp;undenwind:</translation>
    </message>
    <message>
        <source>A click on a tile adds:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Ein Klick fügt hinzu:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Remove {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Entfernen: {tiles}</translation>
    </message>
    <message>
        <source>The hand appears here. Click a tile in it to take it out again.</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Hier erscheint die Hand. Klicke auf einen Stein darin, um ihn wieder zu entfernen.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles. Add the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Füge noch {n} Stein hinzu: den Gewinnstein.</numerusform>
            <numerusform>Füge noch {n} Steine hinzu, den Gewinnstein zuletzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Verdeckter Kong</translation>
    </message>
    <message>
        <source>On a kong's replacement</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Mit dem Kong-Ersatzstein</translation>
    </message>
    <message>
        <source>By robbing a kong</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Durch Kong-Raub</translation>
    </message>
    <message>
        <source>On the last tile of the wall</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Mit dem letzten Mauerstein</translation>
    </message>
    <message>
        <source>On the last discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Mit dem letzten Abwurf</translation>
    </message>
    <message>
        <source>With the dealer's dealt hand</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Mit der Starthand des Gebers</translation>
    </message>
    <message>
        <source>On the dealer's first discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Mit dem ersten Abwurf des Gebers</translation>
    </message>
    <message>
        <source>On the first draw</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Im ersten Zug</translation>
    </message>
    <message>
        <source>On a discard</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Mit einem Abwurf</translation>
    </message>
    <message>
        <source>On a tile from the wall</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Mit einem Mauerstein</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Taste: {key}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a tile</comment>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>{total} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>gezogen {total}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Geber</translation>
    </message>
    <message>
        <source>too little to win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>zu wenig zum Sieg</translation>
    </message>
    <message>
        <source>wins only if drawn: {total}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>gewinnt nur selbst gezogen: {total}</translation>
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
        <translation>Kranich</translation>
    </message>
    <message>
        <source>Tiger</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>a player's name, the fish</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Karpfen</translation>
    </message>
    <message>
        <source>Which discard?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Welcher Abwurf?</translation>
    </message>
    <message>
        <source>What am I waiting for?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Worauf warte ich?</translation>
    </message>
    <message>
        <source>Score this hand</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Werte diese Hand</translation>
    </message>
    <message>
        <source>Which tile is safe?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Welcher Stein ist sicher?</translation>
    </message>
    <message>
        <source>Discard the tile that leaves you nearest to a complete hand, with the most tiles to help.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Wirf so ab, dass du einer vollständigen Hand am nächsten bist und die meisten Steine helfen.</translation>
    </message>
    <message>
        <source>Choose every tile that would complete this hand, whatever it would score.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Wähle jeden Stein, der diese Hand vervollständigt, egal was sie zählen würde.</translation>
    </message>
    <message>
        <source>What is this hand's total? The winning tile is marked.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Was zählt diese Hand insgesamt? Der Gewinnstein ist markiert.</translation>
    </message>
    <message>
        <source>Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Jemand wartet. Vergiss deine Hand und wirf den Stein ab, der am seltensten den Sieg verschenkt.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Noch nicht versucht</translation>
    </message>
    <message>
        <source>{right} of {tries} right</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{right} von {tries} richtig</translation>
    </message>
    <message>
        <source>{streak} in a row, best {best}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{streak} in Folge, Rekord {best}</translation>
    </message>
    <message>
        <source>No discard is quicker.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Kein Abwurf ist schneller.</translation>
    </message>
    <message>
        <source>It is nearly as quick as the best.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Das ist fast so schnell wie der beste.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but the coach finds this one sound for its value or safety.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Ein anderer Abwurf ist schneller, doch der Coach findet diesen wegen Wert oder Sicherheit gut.</translation>
    </message>
    <message>
        <source>That takes you a step further from a win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Das entfernt dich einen Schritt vom Sieg.</translation>
    </message>
    <message>
        <source>Helpful tiles after your discard: {chosen}. After the best: {best}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Hilfreiche Steine nach deinem Abwurf: {chosen}. Nach dem besten: {best}.</translation>
    </message>
    <message>
        <source>The chance that it gives away a win is about {chance}. For the safest tile it is {least}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Das Risiko, damit einen Sieg zu verschenken, liegt bei etwa {chance}, beim sichersten Stein bei {least}.</translation>
    </message>
    <message>
        <source>{seat} was waiting for: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{seat} wartete auf: {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of tile complete it.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>
            <numerusform>{n} Sorte vervollständigt sie.</numerusform>
            <numerusform>{n} Sorten vervollständigen sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Übersehen: {tiles}</translation>
    </message>
    <message>
        <source>These do not complete it: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Diese vervollständigen sie nicht: {tiles}</translation>
    </message>
    <message>
        <source>You drew the winning tile.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Du hast den Gewinnstein gezogen.</translation>
    </message>
    <message>
        <source>The winning tile came from another player.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Der Gewinnstein kam von einem Mitspieler.</translation>
    </message>
    <message>
        <source>You are {wind}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Du bist {wind}</translation>
    </message>
    <message>
        <source>Red: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Rot: {tiles}</translation>
    </message>
    <message>
        <source>{name} ({other})</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{name} ({other})</translation>
    </message>
    <message>
        <source>{wind} {number}</source>
        <comment>a deal, as in East 2</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{wind} {number}</translation>
    </message>
    <message>
        <source>Discard with &amp;one click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mit einem &amp;Klick abwerfen</translation>
    </message>
    <message>
        <source>Do not offer me &amp;chows</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mir keine &amp;Chows anbieten</translation>
    </message>
    <message>
        <source>Arrange my tiles by &amp;dragging</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Steine durch &amp;Ziehen ordnen</translation>
    </message>
    <message>
        <source>Let the guide gro&amp;up my tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Steine v&amp;om Ratgeber gruppieren lassen</translation>
    </message>
    <message>
        <source>Declare riichi, where the rules have that</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Riichi ansagen, wo die Regeln es vorsehen</translation>
    </message>
    <message>
        <source>Call the hand off, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Die Hand abbrechen, wo die Regeln es erlauben</translation>
    </message>
    <message>
        <source>Pass everything this hand except a win, or stop doing so</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>In dieser Hand außer bei Mahjong immer passen (ein/aus)</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Umschalt+Links, Umschalt+Rechts</translation>
    </message>
    <message>
        <source>Move a tile along your hand</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Einen Stein in deiner Hand verschieben</translation>
    </message>
    <message>
        <source>Sort your tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Deine Steine sortieren</translation>
    </message>
    <message>
        <source>Open the table's options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Die Tischoptionen öffnen</translation>
    </message>
    <message>
        <source>Concealed kong: {face}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Verdeckter Kong: {face}</translation>
    </message>
    <message>
        <source>You deal.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du gibst.</translation>
    </message>
    <message>
        <source>{seat} deals.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gibt.</translation>
    </message>
    <message>
        <source>You draw {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du ziehst: {face}.</translation>
    </message>
    <message>
        <source>{seat} draws {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} zieht: {face}.</translation>
    </message>
    <message>
        <source>You declare riichi, and discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du sagst Riichi an und wirfst ab: {face}.</translation>
    </message>
    <message>
        <source>{seat} declares riichi, and discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} sagt Riichi an und wirft ab: {face}.</translation>
    </message>
    <message>
        <source>You discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du wirfst ab: {face}.</translation>
    </message>
    <message>
        <source>{seat} discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} wirft ab: {face}.</translation>
    </message>
    <message>
        <source>You lay out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du legst aus: {face}.</translation>
    </message>
    <message>
        <source>{seat} lays out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} legt aus: {face}.</translation>
    </message>
    <message>
        <source>You pick up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du nimmst auf: {face}.</translation>
    </message>
    <message>
        <source>{seat} picks up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} nimmt auf: {face}.</translation>
    </message>
    <message>
        <source>You claim it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du rufst den Stein. {meld}.</translation>
    </message>
    <message>
        <source>{seat} claims it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} ruft den Stein. {meld}.</translation>
    </message>
    <message>
        <source>{seat} declares a concealed kong.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} meldet einen verdeckten Kong.</translation>
    </message>
    <message>
        <source>You declare a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du meldest einen Kong: {face}.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} meldet einen Kong: {face}.</translation>
    </message>
    <message>
        <source>The row of discards is turned face down.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Die Reihe der Abwürfe wird umgedreht.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}. You can rob it and win.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} meldet einen Kong: {face}. Du kannst ihn berauben und gewinnen.</translation>
    </message>
    <message>
        <source>{seat} discards {face}, which completes your hand.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} wirft ab: {face}. Damit ist deine Hand vollständig.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} wirft ab: {face}. Nimm den Stein auf oder zieh von der Mauer.</translation>
    </message>
    <message>
        <source>Your hand is complete.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Deine Hand ist vollständig.</translation>
    </message>
    <message>
        <source>Your turn. Declare a kong, or discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist dran. Melde einen Kong oder wirf ab.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile, and choose it again to discard it.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist dran. Wähle einen Stein zweimal, um ihn abzuwerfen.</translation>
    </message>
    <message>
        <source>A tile that you have picked up cannot be discarded in the same turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Einen aufgenommenen Stein darfst du nicht im selben Zug abwerfen.</translation>
    </message>
    <message>
        <source>Under these rules, four alike must be laid down as a kong.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nach diesen Regeln müssen vier gleiche als Kong ausgelegt werden.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Das ist gerade nicht möglich.</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>This game uses "{name}", which needs a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Dieses Spiel verwendet „{name}“ und braucht dafür eine neuere Version von Mahjong Connect.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Das ist kein Text in UTF-8, UTF-16 oder Windows-1252.</translation>
    </message>
    <message>
        <source>These stones leave no playable board. Try fewer, or another game number.</source>
        <extracomment>games/connect/lifting.py</extracomment>
        <translation>Mit diesen Felsen ist das Brett nicht spielbar. Weniger Felsen oder eine andere Spielnummer helfen.</translation>
    </message>
    <message>
        <source>Connect has no flow "{flow}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>In Connect gibt es keine Strömung „{flow}“.</translation>
    </message>
    <message>
        <source>This board takes 0 to {most} stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Auf dieses Brett passen 0 bis {most} Felsen.</translation>
    </message>
    <message>
        <source>That makes {count} tiles, and pairs need an even number.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Das ergibt {count} Steine, doch Paare brauchen eine gerade Anzahl.</translation>
    </message>
    <message>
        <source>A game allows 0 to {most} hints or shuffles.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Ein Spiel erlaubt 0 bis {most} Tipps oder Mischvorgänge.</translation>
    </message>
    <message>
        <source>The option "{option}" contradicts an earlier one.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Die Option „{option}“ widerspricht einer früheren.</translation>
    </message>
    <message>
        <source>A board has 4 to 30 columns and 2 to 16 rows.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Ein Brett hat 4 bis 30 Spalten und 2 bis 16 Reihen.</translation>
    </message>
    <message>
        <source>Connect has no option "{option}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>In Connect gibt es keine Option „{option}“.</translation>
    </message>
    <message>
        <source>Connect has no shape "{shape}".</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>In Connect gibt es keine Form „{shape}“.</translation>
    </message>
    <message>
        <source>This shape needs a board of at least {columns} × {rows}.</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Diese Form braucht ein Brett von mindestens {columns} × {rows}.</translation>
    </message>
    <message>
        <source>A {element} ends before it starts.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Ein {element} endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>A run of tiles has the length {count}.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Eine Reihe von Steinen hat die Länge {count}.</translation>
    </message>
    <message>
        <source>The board's "mapping" is not a list of [z, x, y] or [z, x, y, count].</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>„mapping“ ist bei diesem Brett keine Liste aus [z, x, y] oder [z, x, y, Anzahl].</translation>
    </message>
    <message>
        <source>Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.</source>
        <extracomment>games/solitaire/formats/xmahjongg.py</extracomment>
        <translation>Zeile {number} ist kein Stein: „{line}“ müsste aus drei ganzen Zahlen bestehen, Reihe, Spalte und Ebene.</translation>
    </message>
    <message>
        <source>The pack has no layouts.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Das Paket enthält keine Layouts.</translation>
    </message>
    <message>
        <source>A pack inside a pack is not opened. Unpack the outer one and import the folder.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Ein Paket in einem Paket wird nicht geöffnet. Entpacke das äußere und importiere den Ordner.</translation>
    </message>
    <message>
        <source>The pack is damaged or incomplete. Download it again.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>Das Paket ist beschädigt oder unvollständig. Lade es erneut herunter.</translation>
    </message>
    <message>
        <source>The pack has more than {limit} files.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>Das Paket enthält mehr als {limit} Dateien.</translation>
    </message>
    <message>
        <source>The pack holds more than {limit} MB. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>Das Paket enthält mehr als {limit} MB. Entpacke es und importiere den Ordner.</translation>
    </message>
    <message>
        <source>The pack has a password. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>Das Paket hat ein Passwort. Entpacke es und importiere den Ordner.</translation>
    </message>
    <message>
        <source>The pack is compressed in an unusual way. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>Das Paket ist ungewöhnlich komprimiert. Entpacke es und importiere den Ordner.</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Steine übrig</translation>
    </message>
    <message>
        <source>Combo</source>
        <extracomment>ui/connect/figures.py</extracomment>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>The hand has no yaku, and a win needs one. Dora do not count.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Die Hand hat kein Yaku, der Sieg braucht eines. Dora zählen nicht.</translation>
    </message>
    <message>
        <source>Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Paare {pairs} + Zeitbonus {time} + gespartes Mischen {shuffles}</translation>
    </message>
    <message>
        <source>A game in progress needs a newer version of Mahjong Connect, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Ein laufendes Spiel braucht eine neuere Version von Mahjong Connect und bleibt unverändert.</translation>
    </message>
    <message>
        <source>{path} cannot be read just now, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} ist gerade nicht lesbar und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Näc&amp;hstes Brett</translation>
    </message>
    <message>
        <source>&amp;My Other Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Mein anderes Spiel</translation>
    </message>
    <message>
        <source>Other game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Anderes Spiel</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>ui/kit/ranking.py</extracomment>
        <translation>Top Ten</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <extracomment>ui/puzzle/figures.py</extracomment>
        <translation>{caption}: {value}</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a deal seen before</comment>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Wiederholung</translation>
    </message>
    <message numerus="yes">
        <source>After this pair, with {n} tiles left, the board could not be cleared without a shuffle.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Nach diesem Paar, bei noch {n} Stein, war das Brett ohne Mischen nicht mehr lösbar.</numerusform>
            <numerusform>Nach diesem Paar, bei noch {n} Steinen, war das Brett ohne Mischen nicht mehr lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board was lost between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Das Brett ging zwischen Zug {first} und Zug {last} verloren</translation>
    </message>
    <message numerus="yes">
        <source>{n} points.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} Punkt.</numerusform>
            <numerusform>{n} Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was a replay, so it enters no top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Dieses Spiel war eine Wiederholung und kommt daher nicht in die Top Ten.</translation>
    </message>
    <message>
        <source>Number {place} in your top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Platz {place} in den eigenen Top Ten.</translation>
    </message>
    <message>
        <source>A stone is in the way, and no line can cross it.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Ein Fels ist im Weg, und keine Linie führt hindurch.</translation>
    </message>
    <message>
        <source>With pushing a line may turn only once, and no push brings these two into line.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Beim Schieben darf eine Linie nur einmal abbiegen, und kein Schieben bringt diese beiden in eine Reihe.</translation>
    </message>
    <message>
        <source>These two need a push: drag one into line with the other.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Hier hilft nur Schieben: einen Stein in eine Reihe mit dem anderen ziehen.</translation>
    </message>
    <message>
        <source>There is nothing to push that way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>In dieser Richtung gibt es nichts zu schieben.</translation>
    </message>
    <message>
        <source>The gap is too short to push these tiles that far.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Die Lücke ist zu kurz, um diese Steine so weit zu schieben.</translation>
    </message>
    <message>
        <source>No need to shuffle: the last pair can be taken.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Mischen ist unnötig: Das letzte Paar ist frei.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a shuffle.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Es zählt nicht als Rekord, weil du gemischt hast.</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Freie Paare</translation>
    </message>
    <message>
        <source>End game</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Next layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Nächstes Layout</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Layout behalten</translation>
    </message>
    <message>
        <source>Game ended</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Spiel beendet</translation>
    </message>
    <message>
        <source>End this game?</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Dieses Spiel beenden?</translation>
    </message>
    <message>
        <source>Solitaire race</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Solitär-Rennen</translation>
    </message>
    <message>
        <source>That tile is not free: it needs nothing on top, and its left or its right side open.</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Dieser Stein ist nicht frei: Nichts darf auf ihm liegen, und links oder rechts muss Platz sein.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Einmal um die Welt</translation>
    </message>
    <message>
        <source>Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gewinne je eine Hand nach den Regeln Hongkong, Klassisch, Chinesisch offiziell und Riichi.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Finish every lesson of the course for beginners.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Beende alle Lektionen des Anfängerkurses.</translation>
    </message>
    <message>
        <source>Well Drilled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gut trainiert</translation>
    </message>
    <message>
        <source>Give 100 right answers in the drills.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gib im Training 100 richtige Antworten.</translation>
    </message>
    <message>
        <source>Ten in a Row</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Zehn in Folge</translation>
    </message>
    <message>
        <source>Give ten right answers in a row in one drill.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gib in einem Training zehn richtige Antworten in Folge.</translation>
    </message>
    <message>
        <source>Review a &amp;Riichi Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Riichi-&amp;Protokoll analysieren…</translation>
    </message>
    <message>
        <source>Export as an m&amp;jai Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Als m&amp;jai-Protokoll exportieren…</translation>
    </message>
    <message>
        <source>&amp;Learn Table Mahjong…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Tisch-Mahjong &amp;lernen…</translation>
    </message>
    <message>
        <source>Score Pa&amp;d…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Punkte&amp;block…</translation>
    </message>
    <message>
        <source>Riichi logs in mjai</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Riichi-Protokolle (mjai)</translation>
    </message>
    <message>
        <source>Export as an mjai Log</source>
        <extracomment>ui/table/dialogs/export.py</extracomment>
        <translation>Als mjai-Protokoll exportieren</translation>
    </message>
    <message>
        <source>Red fives:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Rote Fünfen:</translation>
    </message>
    <message>
        <source>A {tile} is red</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Ein Stein {tile} ist rot</translation>
    </message>
    <message>
        <source>Use This Hand</source>
        <extracomment>ui/table/dialogs/hand_entry/dialog.py</extracomment>
        <translation>Hand übernehmen</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles, counting a kong as three.</source>
        <extracomment>ui/table/dialogs/hand_entry/draft.py</extracomment>
        <translation>Eine Hand, die nicht gewonnen hat, hat 13 Steine; ein Kong zählt als drei.</translation>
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
        <translation>Dora-Anzeiger</translation>
    </message>
    <message>
        <source>Ura indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Ura-Anzeiger</translation>
    </message>
    <message>
        <source>The set was claimed</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Figur wurde gerufen</translation>
    </message>
    <message>
        <source>Click the chow's lowest tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Niedrigsten Stein des Chows anklicken:</translation>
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
        <translation>Anzeiger entfernen: {tiles}</translation>
    </message>
    <message>
        <source>This hand was won on a discard, so it cannot be self-drawn.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Diese Hand wurde mit einem Abwurf gewonnen, also nicht selbst gezogen.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Füge noch {n} Stein hinzu.</numerusform>
            <numerusform>Füge noch {n} Steine hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its score if it did not win. Otherwise, add the winning tile.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>So viel zählt sie, wenn sie nicht gewonnen hat. Sonst füge den Gewinnstein hinzu.</translation>
    </message>
    <message>
        <source>House Rules</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Thursday club</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Donnerstagsrunde</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>save under this name</comment>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Grundlage:</translation>
    </message>
    <message>
        <source>Other house rules have this name already.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Andere Hausregeln heißen schon so.</translation>
    </message>
    <message>
        <source>Give them a name, and they are offered in New Game, the calculator and the score pad.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Gib ihnen einen Namen, dann stehen sie in „Neues Spiel“, im Punkterechner und im Punkteblock zur Wahl.</translation>
    </message>
    <message>
        <source>Delete the house rules "{name}"?</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Die Hausregeln „{name}“ löschen?</translation>
    </message>
    <message>
        <source>Games and evenings that use them stay as they are.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Spiele und Abende, die sie nutzen, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Review a Riichi Log</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Riichi-Protokoll analysieren</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Wessen Spiel analysiert wird</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Began as</source>
        <comment>a wind</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Begann als</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Rang</translation>
    </message>
    <message numerus="yes">
        <source>{n} hands</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>
            <numerusform>{n} Hand</numerusform>
            <numerusform>{n} Hände</numerusform>
        </translation>
    </message>
    <message>
        <source>The log stops before the game ends. Its whole hands can be reviewed.</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Das Protokoll endet vor dem Spielende. Seine ganzen Hände lassen sich analysieren.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Whose play do you want to review?</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Wessen Spiel möchtest du analysieren?</translation>
    </message>
    <message>
        <source>These rules are for four players.</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Diese Regeln sind für vier Spieler.</translation>
    </message>
    <message>
        <source>Choose Quick, for two to six</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>„Schnell“ wählen, für zwei bis sechs</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>&amp;Your own:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Eigene:</translation>
    </message>
    <message>
        <source>Level of {seat}</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Stufe von {seat}</translation>
    </message>
    <message>
        <source>O&amp;thers:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Gegner:</translation>
    </message>
    <message>
        <source>All &amp;rule sets</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Alle &amp;Regelwerke</translation>
    </message>
    <message>
        <source>Choose house rules</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Hausregeln wählen</translation>
    </message>
    <message>
        <source>None yet: change the options, and name them</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Noch keine: Optionen ändern und benennen</translation>
    </message>
    <message>
        <source>Hands weighed</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Bewertete Hände</translation>
    </message>
    <message>
        <source>Weighing hands: %v of %m</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Hände werden bewertet: %v von %m</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Ab hier &amp;weiterspielen</translation>
    </message>
    <message>
        <source>As practice, which counts for nothing</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Als Übung, die nicht zählt</translation>
    </message>
    <message>
        <source>Points lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Punktverlust</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>{cost} lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>{cost} verloren</translation>
    </message>
    <message>
        <source>You chose: {move}. On average that loses {cost} points.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Deine Wahl – {move}. Das kostet im Schnitt {cost} Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>{sound} of {n} decisions sound</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>
            <numerusform>{sound} von {n} Entscheidung gut</numerusform>
            <numerusform>{sound} von {n} Entscheidungen gut</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} points lost in all</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Insgesamt {cost} Punkte verloren</translation>
    </message>
    <message>
        <source>The score of each hand</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Die Punkte jeder Hand</translation>
    </message>
    <message>
        <source>Daily hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Hand des Tages</translation>
    </message>
    <message>
        <source>Logs are reviewed one at a time. This is {name}.</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Protokolle werden einzeln analysiert. Dies ist {name}.</translation>
    </message>
    <message>
        <source>In my language</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>In meiner Sprache</translation>
    </message>
    <message>
        <source>In romanised Japanese</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Japanisch in Umschrift</translation>
    </message>
    <message>
        <source>&amp;Riichi terms:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Riichi-Begri&amp;ffe:</translation>
    </message>
    <message>
        <source>Show the &amp;wall being built and broken, under traditional rules</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Bei traditionellen Regeln Mauerbau und -&amp;durchbruch zeigen</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Spielablauf</translation>
    </message>
    <message>
        <source>&amp;Scoring and patterns</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Wertung und Muster</translation>
    </message>
    <message>
        <source>You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a pair. The quickest way to learn is Learn Table Mahjong, in the Help menu.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Du hältst 13 Steine. In jedem Zug ziehst du einen und wirfst einen ab, bis ein 14. Stein vier Figuren und ein Paar ergibt. Am schnellsten geht es mit „Tisch-Mahjong lernen“ im Menü Hilfe.</translation>
    </message>
    <message>
        <source>Under these rules</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Nach diesen Regeln</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won, or is ready when the wall runs out.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Das Geben wandert nach rechts, außer der Geber hat gewonnen oder wartet, wenn die Mauer aufgebraucht ist.</translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, those who are not ready pay those who are.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ist die Mauer aufgebraucht, bevor jemand gewinnt, zahlen die nicht Wartenden an die Wartenden.</translation>
    </message>
    <message>
        <source>A concealed kong lies face down, and the others do not learn which tile it is.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ein verdeckter Kong liegt umgedreht, und die anderen erfahren nicht, welcher Stein es ist.</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lessons and drills</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Lektionen und Training</translation>
    </message>
    <message>
        <source>Score pad</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Punkteblock</translation>
    </message>
    <message>
        <source>Keep the score at a real table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Am echten Tisch Punkte notieren</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Win it at the table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Gewinne sie am Tisch</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>ui/table/logs.py</extracomment>
        <translation>{name} wird gelesen…</translation>
    </message>
    <message>
        <source>Score Pad</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Punkteblock</translation>
    </message>
    <message>
        <source>Hands so far. Choose one to correct it.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Bisherige Hände. Wähle eine, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Abend</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the deals of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>&amp;New Evening…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Neuer Abend…</translation>
    </message>
    <message>
        <source>&amp;Earlier Evenings…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Frühere Abende…</translation>
    </message>
    <message>
        <source>Names and &amp;Rules…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Namen und &amp;Regeln…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>one deal of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Hand {number} korrigieren</translation>
    </message>
    <message>
        <source>The hand in one line</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Die Hand in einer Zeile</translation>
    </message>
    <message>
        <source>Or type: {example}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Oder tippe: {example}</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>&amp;Note It</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Notieren</translation>
    </message>
    <message>
        <source>&amp;Strike Out</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Streichen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The tiles of {name}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Die Steine von {name}</translation>
    </message>
    <message>
        <source>Evenings</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Abende</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a button</comment>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Delete this evening?</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Diesen Abend löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wer gewann?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>From whom?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Von wem?</translation>
    </message>
    <message>
        <source>The wall</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>How the hand ended</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wie die Hand endete</translation>
    </message>
    <message>
        <source>Who earned it?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wer erhält es?</translation>
    </message>
    <message>
        <source>Who was ready?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wer wartete?</translation>
    </message>
    <message>
        <source>Who put down a stick?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wer setzte ein Stäbchen?</translation>
    </message>
    <message>
        <source>Penalt&amp;y</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Stra&amp;fe</translation>
    </message>
    <message>
        <source>Who is liable for feeding the hand?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Wer haftet als Lieferant der Hand?</translation>
    </message>
    <message>
        <source>Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Minus für den, der zahlt, Plus für den, der erhält. Ohne Gewinner bleibt der Geber derselbe.</translation>
    </message>
    <message>
        <source>Penalty for {name}</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Strafe für {name}</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Kein Gewinner</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Strafe</translation>
    </message>
    <message>
        <source>{name}, {value}, from {giver}</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, von {giver}</translation>
    </message>
    <message>
        <source>{name}, {value}, self-drawn</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, selbst gezogen</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Niemand zahlt.</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>rank in a game</comment>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Names and Rules</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Namen und Regeln</translation>
    </message>
    <message>
        <source>New Evening</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Neuer Abend</translation>
    </message>
    <message>
        <source>&amp;Draw for Seats</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>&amp;Plätze auslosen</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Next to deal</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nächster Geber</translation>
    </message>
    <message>
        <source>First dealer</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Erster Geber</translation>
    </message>
    <message>
        <source>Final scores</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>{name} gibt</translation>
    </message>
    <message numerus="yes">
        <source>{n} counters</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} Zähler</numerusform>
            <numerusform>{n} Zähler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sticks on the table</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} Stäbchen auf dem Tisch</numerusform>
            <numerusform>{n} Stäbchen auf dem Tisch</numerusform>
        </translation>
    </message>
    <message>
        <source>Place {place}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Rang {place}</translation>
    </message>
    <message>
        <source>The evening goes to {names}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Der Abend geht an {names}</translation>
    </message>
    <message>
        <source>Any hand can still be corrected: choose it in the list.</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Jede Hand lässt sich noch korrigieren: Wähle sie in der Liste.</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <comment>enter a hand's tiles</comment>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Steine…</translation>
    </message>
    <message>
        <source>Enter the tiles</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Steine eingeben</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Sammle vier Figuren und ein Paar. Klicke einen Stein zweimal an, um ihn abzuwerfen. Den Rest zeigen kurze Lektionen.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Take &amp;Back a Move, as Practice</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Zug zu&amp;rücknehmen, als Übung</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing. Your real game waits under My game.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Das ist eine Übung und zählt nicht. Dein echtes Spiel wartet unter „Mein Spiel“.</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Das ist eine Übung und zählt nicht.</translation>
    </message>
    <message>
        <source>This game has no deal code. Save As makes a file of it.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Dieses Spiel hat keinen Spielcode. „Speichern unter“ macht eine Datei daraus.</translation>
    </message>
    <message>
        <source>The patterns</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Die Muster</translation>
    </message>
    <message>
        <source>In each example, melds lie apart on the left, and the winning tile has a frame.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>In den Beispielen liegen ausgelegte Figuren links, und der Gewinnstein ist umrahmt.</translation>
    </message>
    <message>
        <source>Find a pattern</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Muster suchen</translation>
    </message>
    <message>
        <source>No pattern has these words.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Kein Muster enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Not counted besides: {patterns}.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Zählt nicht zusätzlich: {patterns}.</translation>
    </message>
    <message>
        <source>Example: {tiles}</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Beispiel: {tiles}</translation>
    </message>
    <message>
        <source>Dora indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Dora-Anzeiger</translation>
    </message>
    <message>
        <source>Ura indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Ura-Anzeiger</translation>
    </message>
    <message numerus="yes">
        <source>tiles left</source>
        <extracomment>ui/table/scene/centre.py</extracomment>
        <translation>
            <numerusform>übrig</numerusform>
            <numerusform>übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are shuffled and built into a wall, two high.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Die Steine werden gemischt und zu einer zweistöckigen Mauer gebaut.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. The highest are tied, and throw again.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Alle würfeln um das Geben. Die Höchsten liegen gleichauf und würfeln noch einmal.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. Yours is the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Alle würfeln um das Geben. Dein Wurf ist der höchste.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. {seat} throws the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Alle würfeln um das Geben. {seat} würfelt am höchsten.</translation>
    </message>
    <message>
        <source>The stack at the break is lifted onto the end of the wall. These are the loose tiles.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Der Stapel am Durchbruch wird auf das Mauerende gelegt. Das sind die losen Steine.</translation>
    </message>
    <message>
        <source>The dealer throws {total}. Counting round to the right, that picks this side of the wall.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Der Geber würfelt {total}. Nach rechts abgezählt trifft das diese Seite der Mauer.</translation>
    </message>
    <message>
        <source>The dice show {total}, so the wall is broken after that many stacks.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Die Würfel zeigen {total}, nach so vielen Stapeln wird die Mauer durchbrochen.</translation>
    </message>
    <message>
        <source>Each player takes four tiles three times, and then one. The dealer takes one more.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Jeder nimmt dreimal vier Steine und dann einen. Der Geber nimmt einen mehr.</translation>
    </message>
    <message>
        <source>With your red five</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Mit deiner roten Fünf</translation>
    </message>
    <message>
        <source>&amp;Pass everything this hand, except a win</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>In dieser Hand außer bei Mahjong immer &amp;passen</translation>
    </message>
    <message>
        <source>&amp;Sort my tiles</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Meine Steine &amp;sortieren</translation>
    </message>
    <message>
        <source>Passing all</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Immer passen</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>at the table</comment>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Complete, but not worth enough</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Vollständig, aber zu wenig wert</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>three tiles that go together</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>two tiles alike</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Part-set</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Teilfigur</translation>
    </message>
    <message>
        <source>Special hand</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Sonderhand</translation>
    </message>
    <message>
        <source>Spare</source>
        <comment>tiles that go with nothing</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Chance that it gives away a win: {chance}</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Risiko, einen Sieg zu verschenken: {chance}</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>a tile to discard</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Your call</source>
        <comment>to claim a tile or pass</comment>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Rufen?</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you declare. Grey ones would not leave you ready.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Wähle den Abwurf zur Ansage. Nach einem grauen Stein wärst du nicht wartend.</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>a player's turn</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Bonus</source>
        <comment>flowers and seasons</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{step} Click to skip.</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>{step} Klick zum Überspringen.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Choose a tile in your hand.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Wähle einen Stein in deiner Hand.</translation>
    </message>
    <message>
        <source>Follow the lesson on the right.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Folge der Lektion rechts.</translation>
    </message>
    <message>
        <source>That one is: {face}. Try the marked tile.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Das ist: {face}. Versuche den markierten Stein.</translation>
    </message>
    <message>
        <source>Not that one. Try the marked move.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Nicht so. Versuche den markierten Zug.</translation>
    </message>
    <message>
        <source>The others are playing…</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Die anderen spielen…</translation>
    </message>
    <message>
        <source>Your choice</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Deine Hand</translation>
    </message>
    <message>
        <source>In your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>In deiner Hand</translation>
    </message>
    <message>
        <source>Claimed</source>
        <comment>sets</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Gerufen</translation>
    </message>
    <message>
        <source>Bonus tiles</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Bonussteine</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>Next question</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Fortschritt in der Lektion</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Leider nein. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Learn Table Mahjong</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Tisch-Mahjong lernen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>&amp;Lektion starten</translation>
    </message>
    <message>
        <source>Drills</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Endless questions, each with its answer explained.</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Endlos viele Fragen, jede mit erklärter Antwort.</translation>
    </message>
    <message>
        <source>From the beginning</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>{done} von {all}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Average place</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Rang im Schnitt</translation>
    </message>
    <message>
        <source>Wins given away</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Verschenkte Siege</translation>
    </message>
    <message>
        <source>Any opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Alle Gegner</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Gemischte Stufen</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Gegner</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n} Spiel</numerusform>
            <numerusform>{n} Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} still being weighed…</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n} wird noch bewertet…</numerusform>
            <numerusform>{n} werden noch bewertet…</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found nothing to improve.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Der Coach fand nichts zu verbessern.</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Deine Wahl – {move}</translation>
    </message>
    <message>
        <source>The coach's choice: {hint}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Wahl des Coachs – {hint}</translation>
    </message>
    <message numerus="yes">
        <source>{n} deposits</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>
            <numerusform>{n} Einsatz</numerusform>
            <numerusform>{n} Einsätze</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} is to play.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>{seat} ist dran.</translation>
    </message>
    <message>
        <source>Touch a tile to see what would help without it</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Tippe einen Stein an, um zu sehen, was ohne ihn hilft</translation>
    </message>
    <message>
        <source>Indicators</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Anzeiger</translation>
    </message>
    <message>
        <source>{call}: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{call}: {tiles}</translation>
    </message>
    <message>
        <source>Draw from the wall</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Von der Mauer ziehen</translation>
    </message>
    <message>
        <source>Declare riichi and discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Riichi ansagen und abwerfen: {face}</translation>
    </message>
    <message>
        <source>That plays for “{aim}”, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Das zielt auf „{aim}“, und ein Sieg damit bringt mindestens {score}.</translation>
    </message>
    <message>
        <source>You could win now, but “{aim}” is near, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Du könntest jetzt gewinnen, doch „{aim}“ ist nah, und ein Sieg damit bringt mindestens {score}.</translation>
    </message>
    <message numerus="yes">
        <source>That is the quickest way: {n} unseen tiles would then bring you nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Das ist der schnellste Weg: {n} ungesehener Stein brächte dich dann dem Sieg näher.</numerusform>
            <numerusform>Das ist der schnellste Weg: {n} ungesehene Steine brächten dich dann dem Sieg näher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another move is quicker, but on balance this one does slightly better.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Ein anderer Zug ist schneller, doch insgesamt ist dieser etwas besser.</translation>
    </message>
    <message>
        <source>Ready, but not worth enough</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Wartend, aber zu wenig wert</translation>
    </message>
    <message>
        <source>Ready for a self-draw only</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Wartend, nur zum Selbstziehen</translation>
    </message>
    <message numerus="yes">
        <source>A step back: {n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Ein Rückschritt: noch {n} Stein bis Mahjong</numerusform>
            <numerusform>Ein Rückschritt: noch {n} Steine bis Mahjong</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes an extra draw to get back to where you are</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>du brauchst einen Zug mehr, um wieder so weit zu sein</translation>
    </message>
    <message>
        <source>Pung</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Kong</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>
            <numerusform>noch {n}</numerusform>
            <numerusform>noch {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>The wall has run out, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>Die Mauer ist aufgebraucht, niemand punktet.</translation>
    </message>
    <message>
        <source>{seat} wins the hand</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gewinnt die Hand</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du gewinnst die Hand!</translation>
    </message>
    <message>
        <source>With {face}, drawn from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Gewinnstein: {face}, von der Mauer gezogen.</translation>
    </message>
    <message>
        <source>With {face}, taken from {seat}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} liefert den Gewinnstein: {face}.</translation>
    </message>
    <message>
        <source>With {face}, taken from you.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du lieferst den Gewinnstein: {face}.</translation>
    </message>
    <message>
        <source>Each loser owes {total}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Jeder Verlierer schuldet {total}: zusammen {gain}.</translation>
    </message>
    <message>
        <source>The dealer is paid double, so each loser owes {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Der Geber erhält das Doppelte, also schuldet jeder Verlierer {double}: zusammen {gain}.</translation>
    </message>
    <message>
        <source>Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Jeder Verlierer schuldet {total}, der Geber aber das Doppelte, {double}: zusammen {gain}.</translation>
    </message>
    <message>
        <source>Whoever gave the winning tile pays it all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Wer den Gewinnstein geliefert hat, zahlt alles.</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Als Nächstes gibst du.</translation>
    </message>
    <message>
        <source>{seat} deals next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Als Nächstes gibt {seat}.</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Punktestand {score}</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>a kong</comment>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>from you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von dir</translation>
    </message>
    <message>
        <source>from {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von {seat}</translation>
    </message>
    <message>
        <source>discarded by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von dir abgeworfen</translation>
    </message>
    <message>
        <source>discarded by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von {seat} abgeworfen</translation>
    </message>
    <message>
        <source>straight from the draw</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>direkt nach dem Ziehen</translation>
    </message>
    <message>
        <source>declaring riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>mit Riichi-Ansage</translation>
    </message>
    <message>
        <source>taken by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von dir genommen</translation>
    </message>
    <message>
        <source>taken by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>von {seat} genommen</translation>
    </message>
    <message numerus="yes">
        <source>{n} concealed tiles</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>{n} verdeckter Stein</numerusform>
            <numerusform>{n} verdeckte Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Has declared riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Hat Riichi angesagt</translation>
    </message>
    <message>
        <source>Bonus tiles: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Bonussteine: {tiles}</translation>
    </message>
    <message>
        <source>Discards: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Abwürfe: {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left in the wall</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>Noch {n} Stein in der Mauer</numerusform>
            <numerusform>Noch {n} Steine in der Mauer</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Würfel: {dice}</translation>
    </message>
    <message>
        <source>New Table Game</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Neues Spiel am Tisch</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Alle &amp;Optionen</translation>
    </message>
    <message>
        <source>Another seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Anderer Startwert</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>S&amp;pieler:</translation>
    </message>
    <message>
        <source>{seat}:</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>{seat}:</translation>
    </message>
    <message>
        <source>One hand of a few minutes, for two to six players. The best place to start.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Eine Hand von wenigen Minuten, für zwei bis sechs Spieler. Ideal für den Einstieg.</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Das Spiel</translation>
    </message>
    <message numerus="yes">
        <source>{n} wind rounds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>
            <numerusform>{n} Windrunde</numerusform>
            <numerusform>{n} Windrunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Length:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Länge:</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Feste Zahl von Händen</translation>
    </message>
    <message>
        <source>Hands:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Hände:</translation>
    </message>
    <message>
        <source>Whoever throws the highest die</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Wer am höchsten würfelt</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>First dealer:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Erster Geber:</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>After winning</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nach Gewinn</translation>
    </message>
    <message>
        <source>After winning, or a drawn hand</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nach Gewinn oder Unentschieden</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Immer</translation>
    </message>
    <message>
        <source>The dealer stays:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Der Geber bleibt:</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading over options</comment>
        <extracomment>games/table/options.py</extracomment>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Flowers and seasons as bonus tiles</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Blumen und Jahreszeiten als Bonussteine</translation>
    </message>
    <message>
        <source>Not shown</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Nicht gezeigt</translation>
    </message>
    <message>
        <source>One throw of the dice</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ein Wurf</translation>
    </message>
    <message>
        <source>Two throws, with loose tiles</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Zwei Würfe, mit losen Steinen</translation>
    </message>
    <message>
        <source>Breaking the wall:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Mauerdurchbruch:</translation>
    </message>
    <message>
        <source>Tiles never drawn:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Nie gezogene Steine:</translation>
    </message>
    <message>
        <source>Discards lie in one shared row</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Abwürfe liegen in einer gemeinsamen Reihe</translation>
    </message>
    <message>
        <source>The next player may pick up any discard</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Der Nächste darf jeden Abwurf aufnehmen</translation>
    </message>
    <message>
        <source>Four alike must be laid down</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Vier gleiche müssen ausgelegt werden</translation>
    </message>
    <message>
        <source>A concealed kong can be robbed</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Verdeckte Kongs dürfen beraubt werden</translation>
    </message>
    <message>
        <source>One tile</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Einen Stein</translation>
    </message>
    <message>
        <source>The middle two</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Die mittleren zwei</translation>
    </message>
    <message>
        <source>A concealed kong shows:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Verdeckter Kong zeigt:</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Seat and round winds score</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Platz- und Rundenwind zählen</translation>
    </message>
    <message>
        <source>A kong scores as a pung</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ein Kong zählt wie ein Pong</translation>
    </message>
    <message numerus="yes">
        <source>{n} doubles</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>
            <numerusform>{n} Verdopplung</numerusform>
            <numerusform>{n} Verdopplungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Three concealed triplets:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Drei verdeckte Drillinge:</translation>
    </message>
    <message>
        <source>Limit:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Limit:</translation>
    </message>
    <message>
        <source>Nobody: the winner adds the total</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Niemand: nur Gutschrift</translation>
    </message>
    <message>
        <source>All the others</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>The discarder, for all</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Wer abwirft, für alle</translation>
    </message>
    <message>
        <source>Who pays:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Wer zahlt:</translation>
    </message>
    <message>
        <source>The dealer pays and receives double</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Der Geber zahlt und erhält doppelt</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Startwert {seed}</translation>
    </message>
    <message>
        <source>The hand is complete, but worth too little to win with.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Die Hand ist vollständig, aber für einen Gewinn zu wenig wert.</translation>
    </message>
    <message>
        <source>Winners: {seats}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Gewinner: {seats}</translation>
    </message>
    <message>
        <source>Best hand</source>
        <extracomment>ui/table/overview.py</extracomment>
        <translation>Beste Hand</translation>
    </message>
    <message>
        <source>Next hand</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Nächste Hand</translation>
    </message>
    <message>
        <source>Final placings</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Richtig spielen</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Abrechnung</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>You can win now! Choose Mahjong, or repeat your move to give up the win.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Du kannst jetzt gewinnen! Wähle „Mahjong“, oder wiederhole deinen Zug, um zu verzichten.</translation>
    </message>
    <message>
        <source>{face} raised. Choose it again to discard it.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>{face} angehoben. Zum Abwerfen noch einmal wählen.</translation>
    </message>
    <message>
        <source>Point at a tile to see what would help without it</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Zeige auf einen Stein: Was hilft ohne ihn?</translation>
    </message>
    <message>
        <source>Without {face}: {useful}</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>{face} abgeworfen: {useful}</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>of a game</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>You chose</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Besser</translation>
    </message>
    <message>
        <source>The points given up on average, judged on what you could see</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Die im Schnitt verschenkten Punkte, gemessen an dem, was du sehen konntest</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Deine teuersten Entscheidungen</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Deine Entscheidungen werden geprüft…</translation>
    </message>
    <message>
        <source>The expert finds nothing to improve in this hand.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Der Experte hat an dieser Hand nichts zu verbessern.</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Die Steine sind verteilt.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Besser – {move}</translation>
    </message>
    <message>
        <source>You chose: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Deine Wahl – {move}.</translation>
    </message>
    <message>
        <source>A sound choice: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Gute Wahl – {move}.</translation>
    </message>
    <message>
        <source>{face}, just drawn</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, gerade gezogen</translation>
    </message>
    <message>
        <source>{face}, tile {place} of {count}</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, Stein {place} von {count}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>Melded pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Offener Pong, Nebensteine</translation>
    </message>
    <message>
        <source>Concealed pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Verdeckter Pong, Nebensteine</translation>
    </message>
    <message>
        <source>Melded pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Offener Pong, Hauptsteine</translation>
    </message>
    <message>
        <source>Concealed pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Verdeckter Pong, Hauptsteine</translation>
    </message>
    <message>
        <source>Melded kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Offener Kong, Nebensteine</translation>
    </message>
    <message>
        <source>Concealed kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Verdeckter Kong, Nebensteine</translation>
    </message>
    <message>
        <source>Melded kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Offener Kong, Hauptsteine</translation>
    </message>
    <message>
        <source>Concealed kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Verdeckter Kong, Hauptsteine</translation>
    </message>
    <message>
        <source>Pair of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drachenpaar</translation>
    </message>
    <message>
        <source>Pair of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Paar des Platzwinds</translation>
    </message>
    <message>
        <source>Pair of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Paar des Rundenwinds</translation>
    </message>
    <message>
        <source>Self-drawn winning tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gewinnstein selbst gezogen</translation>
    </message>
    <message>
        <source>One chance</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Einzig möglicher Stein</translation>
    </message>
    <message>
        <source>Concealed hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Verdeckte Hand</translation>
    </message>
    <message>
        <source>Bonus tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Bonusstein</translation>
    </message>
    <message>
        <source>Triplet of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drachendrilling</translation>
    </message>
    <message>
        <source>Triplet of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drilling des Platzwinds</translation>
    </message>
    <message>
        <source>Triplet of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drilling des Rundenwinds</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kleine drei Drachen</translation>
    </message>
    <message>
        <source>Four triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vier Drillinge</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drei verdeckte Drillinge</translation>
    </message>
    <message>
        <source>Out on the last tile of the wall</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong mit letztem Mauerstein</translation>
    </message>
    <message>
        <source>Out on the last discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong mit letztem Abwurf</translation>
    </message>
    <message>
        <source>Out by robbing a kong</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong durch Kong-Raub</translation>
    </message>
    <message>
        <source>Out on a kong's replacement</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong mit Kong-Ersatzstein</translation>
    </message>
    <message>
        <source>Straight from 1 to 9</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Straße von 1 bis 9</translation>
    </message>
    <message>
        <source>Exactly 20 points</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Genau 20 Punkte</translation>
    </message>
    <message>
        <source>All simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nur Nebensteine</translation>
    </message>
    <message>
        <source>A major in every group</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Hauptstein in jeder Gruppe</translation>
    </message>
    <message>
        <source>One suit with honours</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Eine Farbe mit Bildsteinen</translation>
    </message>
    <message>
        <source>One suit only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Reine Farbe</translation>
    </message>
    <message>
        <source>Own flower and season</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Eigene Blume und Jahreszeit</translation>
    </message>
    <message>
        <source>All four flowers</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Alle vier Blumen</translation>
    </message>
    <message>
        <source>All four seasons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Alle vier Jahreszeiten</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vier verdeckte Drillinge</translation>
    </message>
    <message>
        <source>Honours only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nur Bildsteine</translation>
    </message>
    <message>
        <source>Three dragon triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drei Drachendrillinge</translation>
    </message>
    <message>
        <source>Four wind triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vier Winddrillinge</translation>
    </message>
    <message>
        <source>Only 1s and 9s</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nur Einsen und Neunen</translation>
    </message>
    <message>
        <source>The dealer's dealt hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Starthand des Gebers</translation>
    </message>
    <message>
        <source>Out on the dealer's first discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong mit erstem Abwurf des Gebers</translation>
    </message>
    <message>
        <source>Out on the first draw</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong im ersten Zug</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Dreizehn Waisen</translation>
    </message>
    <message>
        <source>Majors are 1s, 9s, winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Hauptsteine sind Einsen, Neunen, Winde und Drachen.</translation>
    </message>
    <message>
        <source>Simples are the 2s to 8s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nebensteine sind die Zahlen 2 bis 8.</translation>
    </message>
    <message>
        <source>The wind on your badge; the dealer is East.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Der Wind auf deinem Schild; der Geber ist Osten.</translation>
    </message>
    <message>
        <source>The wind that names the round.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Der Wind, nach dem die Runde heißt.</translation>
    </message>
    <message>
        <source>A win before anybody has claimed a set or declared a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ein Sieg, bevor jemand eine Figur gerufen oder einen Kong angesagt hat.</translation>
    </message>
    <message>
        <source>For any complete hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Für jede vollständige Hand.</translation>
    </message>
    <message>
        <source>It came from the wall, not from another player.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Er kam von der Mauer, nicht von einem Mitspieler.</translation>
    </message>
    <message>
        <source>Only one kind of tile could finish the hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nur eine Sorte Stein konnte die Hand vollenden.</translation>
    </message>
    <message>
        <source>Nothing was claimed before the winning tile.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vor dem Gewinnstein wurde nichts gerufen.</translation>
    </message>
    <message>
        <source>Each flower or season.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Jede Blume oder Jahreszeit.</translation>
    </message>
    <message>
        <source>A triplet is a pung or a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ein Drilling ist ein Pong oder ein Kong.</translation>
    </message>
    <message>
        <source>Triplets of two dragons, and a pair of the third.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Drillinge aus zwei Drachen und ein Paar aus dem dritten.</translation>
    </message>
    <message>
        <source>Pungs and kongs only, with no chow.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Nur Pongs und Kongs, kein Chow.</translation>
    </message>
    <message>
        <source>Pungs or kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pongs oder Kongs ohne gerufenen Stein.</translation>
    </message>
    <message>
        <source>Won with the tile that another player was making a kong with.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gewonnen mit dem Stein, mit dem ein Mitspieler einen Kong bilden wollte.</translation>
    </message>
    <message>
        <source>Won with the tile drawn after a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gewonnen mit dem Stein, der nach einem Kong gezogen wurde.</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Die Chows 123, 456 und 789 einer Farbe.</translation>
    </message>
    <message>
        <source>No points but those for winning, bonus tiles aside.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Keine Punkte außer denen für Mahjong, Bonussteine ausgenommen.</translation>
    </message>
    <message>
        <source>No 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Keine 1, keine 9, kein Wind und kein Drache.</translation>
    </message>
    <message>
        <source>Each set and the pair has a 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Jede Figur und das Paar enthalten eine 1, eine 9, einen Wind oder einen Drachen.</translation>
    </message>
    <message>
        <source>Honours are the winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Bildsteine sind die Winde und Drachen.</translation>
    </message>
    <message>
        <source>The first of each belongs to East, the second to South, and so on.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Die jeweils erste gehört Osten, die zweite Süden und so weiter.</translation>
    </message>
    <message>
        <source>One of each 1, 9, wind and dragon, and a second of any of them.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Jede 1, jede 9, jeder Wind und jeder Drache einmal, einer davon doppelt.</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Limit</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>
            <numerusform>{n} Punkt</numerusform>
            <numerusform>{n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit hand</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Limithand</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>{points} points times {factor}, held to the limit</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} Punkte mal {factor}, auf das Limit begrenzt</translation>
    </message>
    <message>
        <source>{points} points times {factor}</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} Punkte mal {factor}</translation>
    </message>
    <message>
        <source>Standings</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} wirft ab: {face}. Rufe den Stein, nimm ihn auf oder zieh von der Mauer.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, or pass.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} wirft ab: {face}. Rufe den Stein oder passe.</translation>
    </message>
    <message>
        <source>Your turn. You may declare riichi, or just discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist dran. Sage Riichi an oder wirf einfach ab.</translation>
    </message>
    <message>
        <source>Your turn. You may call this hand off, or play on with a discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist dran. Brich diese Hand ab oder spiele mit einem Abwurf weiter.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile to discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du bist dran. Wähle einen Stein zum Abwerfen.</translation>
    </message>
    <message>
        <source>First answer the tile on offer, with one of the buttons.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Entscheide erst mit einer der Schaltflächen über den angebotenen Stein.</translation>
    </message>
    <message>
        <source>Ready: {seats}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Wartend: {seats}.</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du gewinnst das Spiel!</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Du teilst dir den ersten Platz!</translation>
    </message>
    <message>
        <source>{seat} wins the game</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gewinnt das Spiel</translation>
    </message>
    <message>
        <source>The game ends in a tie</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Das Spiel endet unentschieden</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of {n} hands.</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>
            <numerusform>Du hast {won} von {n} Hand gewonnen.</numerusform>
            <numerusform>Du hast {won} von {n} Händen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} gets the tile: a pung or a kong comes first.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} bekommt den Stein: Pong und Kong gehen vor.</translation>
    </message>
    <message>
        <source>Another player wins on the same tile, and is earlier in turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ein Mitspieler gewinnt mit demselben Stein und ist vor dir an der Reihe.</translation>
    </message>
    <message>
        <source>Another player wins on that tile, which comes before your claim.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ein Mitspieler gewinnt mit diesem Stein, und das geht vor deinem Ruf.</translation>
    </message>
    <message>
        <source>Chart of the scores after each hand</source>
        <extracomment>ui/table/dialogs/standings.py</extracomment>
        <translation>Diagramm des Punktestands nach jeder Hand</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Four rounds</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Vier Runden</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>
            <numerusform>{n} Spieler</numerusform>
            <numerusform>{n} Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>own options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>eigene Optionen</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Experte</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Süd</translation>
    </message>
    <message>
        <source>West</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>West</translation>
    </message>
    <message>
        <source>North</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ostrunde</translation>
    </message>
    <message>
        <source>South round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Südrunde</translation>
    </message>
    <message>
        <source>West round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Westrunde</translation>
    </message>
    <message>
        <source>North round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Nordrunde</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Hand {number} von {count}</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Hand {number}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a seat</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Call the hand off</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Hand abbrechen</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a button</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>{first}. {second}</source>
        <comment>two sentences</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>{first}. {second}</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Move along your hand, or among the claims on offer</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Durch deine Hand oder die möglichen Rufe gehen</translation>
    </message>
    <message>
        <source>Raise a tile, and discard a raised one; or make the claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Einen Stein anheben, einen angehobenen abwerfen oder rufen</translation>
    </message>
    <message>
        <source>Declare a win</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mahjong rufen</translation>
    </message>
    <message>
        <source>Declare or claim a kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Einen Kong melden oder rufen</translation>
    </message>
    <message>
        <source>Claim a pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Einen Pong rufen</translation>
    </message>
    <message>
        <source>Claim a chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Einen Chow rufen</translation>
    </message>
    <message>
        <source>Choose among several chows or kongs</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Unter mehreren Chows oder Kongs wählen</translation>
    </message>
    <message>
        <source>Pick up the discard, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Den Abwurf aufnehmen, wenn die Regeln es erlauben</translation>
    </message>
    <message>
        <source>Pass: make no claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passen: nichts rufen</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Have a screen reader read out each seat in turn</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Die Plätze nacheinander vom Screenreader vorlesen lassen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Teach me</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Spielanleitung</translation>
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
        <source>{rank} of Characters</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Zeichen {rank}</translation>
    </message>
    <message>
        <source>{rank} of Circles</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Kreis {rank}</translation>
    </message>
    <message>
        <source>{rank} of Bamboo</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Bambus {rank}</translation>
    </message>
    <message>
        <source>East wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Ostwind</translation>
    </message>
    <message>
        <source>South wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Südwind</translation>
    </message>
    <message>
        <source>West wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Westwind</translation>
    </message>
    <message>
        <source>North wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Nordwind</translation>
    </message>
    <message>
        <source>White dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Weißer Drache</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Grüner Drache</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Roter Drache</translation>
    </message>
    <message>
        <source>Plum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Pflaumenblüte</translation>
    </message>
    <message>
        <source>Orchid flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Orchidee</translation>
    </message>
    <message>
        <source>Chrysanthemum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Chrysantheme</translation>
    </message>
    <message>
        <source>Bamboo flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Bambusblüte</translation>
    </message>
    <message>
        <source>Spring season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>Summer season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>Autumn season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>Winter season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Leaf</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{number} %</translation>
    </message>
</context>
</TS>
