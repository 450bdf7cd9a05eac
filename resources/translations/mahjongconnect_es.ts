<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>mahjongconnect</name>
    <message>
        <source>This is not a saved game of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Esto no es una partida guardada de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Esta partida se guardó con una versión más reciente de Mahjong Connect.</translation>
    </message>
    <message>
        <source>The saved game has more than {limit} steps.</source>
        <extracomment>core/record.py</extracomment>
        <translation>La partida guardada tiene más de {limit} pasos.</translation>
    </message>
    <message>
        <source>The saved game is damaged: "{key}" is missing or wrong.</source>
        <extracomment>core/record.py</extracomment>
        <translation>La partida guardada está dañada: «{key}» falta o no es válido.</translation>
    </message>
    <message>
        <source>The seed is empty.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>La semilla está vacía.</translation>
    </message>
    <message>
        <source>The seed has {length} characters; the limit is {limit}.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>La semilla tiene {length} caracteres; el límite es {limit}.</translation>
    </message>
    <message>
        <source>The seed is not valid text.</source>
        <extracomment>core/codes.py</extracomment>
        <translation>La semilla no es un texto válido.</translation>
    </message>
    <message>
        <source>This is not valid JSON (at character {position}).</source>
        <extracomment>core/text.py</extracomment>
        <translation>Esto no es JSON válido (en el carácter {position}).</translation>
    </message>
    <message>
        <source>This JSON has a number that is too long or is nested too deeply.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Este JSON tiene un número demasiado largo o demasiados niveles.</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Choose a smaller folder.</source>
        <extracomment>engine/solitaire/layout_import.py</extracomment>
        <translation>Hay más de {limit} archivos. Elige una carpeta más pequeña.</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}</source>
        <extracomment>engine/opening.py</extracomment>
        <translation>No se puede abrir {name}: {cause}</translation>
    </message>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <extracomment>games/connect/setup.py</extracomment>
        <translation>El número de partida es un entero entre 1 y 999 999 999.</translation>
    </message>
    <message>
        <source>Connect has no size "{size}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Conectar no tiene el tamaño «{size}».</translation>
    </message>
    <message>
        <source>There is no level "{level}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>No existe el nivel «{level}».</translation>
    </message>
    <message>
        <source>A deal code looks like {example}.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Un código de reparto es como este: {example}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: step {number} breaks the rules.</source>
        <extracomment>games/pairs/recording.py</extracomment>
        <translation>La partida guardada está dañada: el paso {number} incumple las reglas.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño tiene más de {limit} fichas.</translation>
    </message>
    <message>
        <source>The layout cannot be emptied in pairs: at some point only one tile is free.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño no se puede vaciar por parejas: en algún momento solo queda una ficha libre.</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño no tiene fichas.</translation>
    </message>
    <message>
        <source>The layout is more than {limit} tiles wide or deep.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño mide más de {limit} fichas de ancho o de fondo.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} layers.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño tiene más de {limit} capas.</translation>
    </message>
    <message>
        <source>Two tiles overlap on layer {layer}.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Dos fichas se superponen en la capa {layer}.</translation>
    </message>
    <message>
        <source>The layout has an odd number of tiles ({count}).</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>El diseño tiene un número impar de fichas ({count}).</translation>
    </message>
    <message>
        <source>The file is empty: it has no tiles.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>El archivo está vacío: no tiene fichas.</translation>
    </message>
    <message>
        <source>The file has no boards.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>El archivo no tiene tableros.</translation>
    </message>
    <message>
        <source>No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>No se encontraron fichas: no es un diseño de KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg ni mah.</translation>
    </message>
    <message>
        <source>The file has more than {limit} boards.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>El archivo tiene más de {limit} tableros.</translation>
    </message>
    <message>
        <source>Version "{version}" of this layout format is not supported.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>La versión «{version}» de este formato de diseño no es compatible.</translation>
    </message>
    <message>
        <source>"{value}" is not a valid position for a tile.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>«{value}» no es una posición válida para una ficha.</translation>
    </message>
    <message>
        <source>The file has more than {limit} XML tags.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>El archivo tiene más de {limit} etiquetas XML.</translation>
    </message>
    <message>
        <source>This is not valid XML (at line {line}).</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Esto no es XML válido (en la línea {line}).</translation>
    </message>
    <message>
        <source>The file does not give the width, height and depth of its grid.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>El archivo no indica el ancho, el alto y la profundidad de su cuadrícula.</translation>
    </message>
    <message>
        <source>A row of the grid is {length} steps long, not {width}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Una fila de la cuadrícula mide {length} pasos, no {width}.</translation>
    </message>
    <message>
        <source>The grid has {count} rows, not {expected}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>La cuadrícula tiene {count} filas, no {expected}.</translation>
    </message>
    <message>
        <source>A Kyodai layout has a title line and then exactly 3,400 digits.</source>
        <extracomment>games/solitaire/formats/kyodai.py</extracomment>
        <translation>Un diseño de Kyodai tiene una línea de título y, después, exactamente 3400 dígitos.</translation>
    </message>
    <message>
        <source>This JSON file has no list of boards.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Este archivo JSON no tiene una lista de tableros.</translation>
    </message>
    <message>
        <source>The board's "map" is missing or is not a list of layers, rows and runs.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>El «map» del tablero falta o no es una lista de capas, filas y tramos.</translation>
    </message>
    <message>
        <source>There is no face style "{style}".</source>
        <extracomment>games/solitaire/setup.py</extracomment>
        <translation>No existe el estilo de caras «{style}».</translation>
    </message>
    <message>
        <source>There is no computer player called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/bots/__init__.py</extracomment>
        <translation>No hay ningún rival virtual llamado «{name}». Elige entre: {names}.</translation>
    </message>
    <message>
        <source>Winds score under these rules, so this hand needs its seat and round winds.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Con estas reglas los vientos puntúan, así que la mano necesita su viento propio y el de la ronda.</translation>
    </message>
    <message>
        <source>A meld is a chow, a pung, a kong or a concealed kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un grupo declarado es un chow, un pung, un kong o un kong oculto.</translation>
    </message>
    <message>
        <source>A chow is three tiles in a row in one suit.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Un chow son tres fichas seguidas del mismo palo.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La mano tiene {size} fichas con la ganadora, contando cada kong como tres; necesita 14.</translation>
    </message>
    <message>
        <source>Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Las flores y las estaciones se apartan como fichas de bonificación; no forman parte de la mano.</translation>
    </message>
    <message>
        <source>The hand has {copies} of {tile}, and there are only four.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La mano tiene {copies} copias de {tile}, y solo hay cuatro.</translation>
    </message>
    <message>
        <source>These rules have no bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Estas reglas no tienen fichas de bonificación.</translation>
    </message>
    <message>
        <source>Only flowers and seasons are bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Solo las flores y las estaciones son fichas de bonificación.</translation>
    </message>
    <message>
        <source>There is only one of each bonus tile.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Solo hay una de cada ficha de bonificación.</translation>
    </message>
    <message>
        <source>A hand with bonus tiles needs its seat wind, which tells whose they are.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Una mano con fichas de bonificación necesita su viento propio, que indica de quién son.</translation>
    </message>
    <message>
        <source>Thirteen orphans is not a winning hand under these rules.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Con estas reglas, los trece huérfanos no son una mano ganadora.</translation>
    </message>
    <message>
        <source>{tile} does not finish this hand, which is waiting for {waits}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>{tile} no completa esta mano, que espera {waits}.</translation>
    </message>
    <message>
        <source>The hand is not four sets and a pair: at least {missing} of its tiles must change.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La mano no son cuatro grupos y una pareja: hay que cambiar al menos {missing} de sus fichas.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from the wall, not a discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Para ganar así, la ficha ganadora debe venir del muro, no de un descarte.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from another player, not the wall.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Para ganar así, la ficha ganadora debe venir de otro jugador, no del muro.</translation>
    </message>
    <message>
        <source>Going out on a kong's replacement needs a kong in the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Para ganar con el reemplazo de un kong, la mano debe tener un kong.</translation>
    </message>
    <message>
        <source>A robbed kong has all four of its tile, so the hand cannot hold another.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Un kong robado tiene las cuatro copias de su ficha, así que la mano no puede tener otra.</translation>
    </message>
    <message>
        <source>A win on the deal, the first draw or the first discard cannot have a meld.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Una victoria con el reparto, el primer robo o el primer descarte no puede tener grupos declarados.</translation>
    </message>
    <message>
        <source>Only the dealer, who is East, can win with the dealt hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Solo el repartidor, que es Este, puede ganar con la mano inicial.</translation>
    </message>
    <message>
        <source>The dealer, who is East, cannot win on the first draw or the first discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>El repartidor, que es Este, no puede ganar con el primer robo ni con el primer descarte.</translation>
    </message>
    <message>
        <source>A scoring case is a JSON object.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un caso de puntuación es un objeto JSON.</translation>
    </message>
    <message>
        <source>Give exactly one winning tile, such as 5p.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Indica una sola ficha ganadora, como 5p.</translation>
    </message>
    <message>
        <source>"from" is either "wall" or "discard".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>«from» es «wall» o «discard».</translation>
    </message>
    <message>
        <source>A hand has at most four melds.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Una mano tiene como máximo cuatro grupos declarados.</translation>
    </message>
    <message>
        <source>In the scoring case, "{key}" is missing or wrong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>En el caso de puntuación, «{key}» falta o no es válido.</translation>
    </message>
    <message>
        <source>A meld is a JSON object with "kind" and "tiles".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un grupo declarado es un objeto JSON con «kind» y «tiles».</translation>
    </message>
    <message>
        <source>A hand has at most one flag.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Una mano tiene como máximo un indicador.</translation>
    </message>
    <message>
        <source>A flag is one of: {flags}.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>El indicador es uno de estos: {flags}.</translation>
    </message>
    <message>
        <source>A wind is E, S, W or N.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un viento es E, S, W o N.</translation>
    </message>
    <message>
        <source>A table for {players} needs {needed} computer players, not {given}.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Una mesa para {players} necesita {needed} rivales virtuales, no {given}.</translation>
    </message>
    <message>
        <source>A wall does not have the tiles and dice that these rules need.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Un muro no tiene las fichas y los dados que piden estas reglas.</translation>
    </message>
    <message>
        <source>A table seats 2 to 6 players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>En una mesa caben de 2 a 6 jugadores, no {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" must be from {lowest} to {highest}.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>La opción «{option}» debe estar entre {lowest} y {highest}.</translation>
    </message>
    <message>
        <source>Wind rounds need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Las rondas de viento requieren exactamente cuatro jugadores, no {players}.</translation>
    </message>
    <message>
        <source>Wind scoring needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Puntuar los vientos requiere exactamente cuatro jugadores, no {players}.</translation>
    </message>
    <message>
        <source>Bonus tiles need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Las fichas de bonificación requieren exactamente cuatro jugadores, no {players}.</translation>
    </message>
    <message>
        <source>Breaking the wall needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Abrir el muro requiere exactamente cuatro jugadores, no {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" is missing or wrong.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>La opción «{option}» falta o no es válida.</translation>
    </message>
    <message>
        <source>There are no rules called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>No hay reglas llamadas «{name}». Elige entre: {names}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: hand {number} breaks the rules.</source>
        <extracomment>games/table/saving.py</extracomment>
        <translation>La partida guardada está dañada: la mano {number} incumple las reglas.</translation>
    </message>
    <message>
        <source>The tiles take more than {limit} characters.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Las fichas ocupan más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>No se pueden leer las fichas «{text}». Escribe dígitos y luego m, p, s, z o f, como en 123m55z.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>El archivo ocupa más de {limit} MB.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>No se puede leer {path}: {cause}.</translation>
    </message>
    <message>
        <source>There is no layout "{name}".</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>No existe el diseño «{name}».</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>The layout "{name}" is damaged. Remove it, or import it again.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>El diseño «{name}» está dañado. Quítalo o vuelve a importarlo.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{name}: {cause}</translation>
    </message>
    <message>
        <source>This file only describes a layout. Open the .layout file that goes with it.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Este archivo solo describe un diseño. Abre el archivo .layout que lo acompaña.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>No se puede escribir {path}: {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts were damaged. The file was set aside as {path}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Tus diseños importados estaban dañados. El archivo se apartó como {path}.</translation>
    </message>
    <message>
        <source>Your layouts could not be saved: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>No se pudieron guardar tus diseños: {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts could not be read: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>No se pudieron leer tus diseños importados: {cause}.</translation>
    </message>
    <message>
        <source>Your layouts were saved by a newer version of Mahjong Connect and are left alone.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Tus diseños se guardaron con una versión más reciente de Mahjong Connect y se dejan como están.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <extracomment>ui/shell/actions.py</extracomment>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <extracomment>ui/shell/app.py</extracomment>
        <translation>No hay pantalla donde abrir la ventana: DISPLAY y WAYLAND_DISPLAY no están definidas.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Algunos datos guardados estaban dañados. Se apartaron como {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Mahjong Connect and is left as it is. You can play, but nothing is saved to it.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} es de una versión más reciente de Mahjong Connect y se deja como está. Puedes jugar, pero no se guardará nada ahí.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full or read-only. You can play on, and saving starts again as soon as it can.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>No se puede guardar nada en {folder}: el disco puede estar lleno o ser de solo lectura. Puedes seguir jugando; se volverá a guardar en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, free on a side</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, fila {row}, columna {column}, libre por un lado</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, enclosed</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, fila {row}, columna {column}, ficha rodeada</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, free</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, capa {layer}, fila {row}, columna {column}, libre</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, blocked</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, capa {layer}, fila {row}, columna {column}, ficha bloqueada</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Conectar</translation>
    </message>
    <message>
        <source>Connect</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>So&amp;litaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>So&amp;litario</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>&amp;Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mahjong de &amp;mesa</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Volver a mi partida</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Mi partida</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Cop&amp;y Deal Code</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>C&amp;opiar código de reparto</translation>
    </message>
    <message>
        <source>Play &amp;from a Deal Code…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jugar con un código de reparto…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jugar la pista</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Mezclar</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>&amp;Check: Can I Still Win?</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Comprobar: ¿aún puedo ganar?</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Volver a la última posición con solución</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Mostrar la &amp;guía</translation>
    </message>
    <message>
        <source>Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>R&amp;epasar…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>&amp;Import Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Importar diseños…</translation>
    </message>
    <message>
        <source>Import a Folder of &amp;Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Importar &amp;una carpeta de diseños…</translation>
    </message>
    <message>
        <source>Layout &amp;Editor…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Editor de &amp;diseños…</translation>
    </message>
    <message>
        <source>Score &amp;Calculator…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>&amp;Calculadora de puntos…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Mahjong Connect</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Acerca de Mahjong Connect</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>J&amp;ugada</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About Mahjong Connect</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Acerca de Mahjong Connect</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Three games, and a coach that knows whether you can still win.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Tres juegos y un entrenador que sabe si aún puedes ganar.</translation>
    </message>
    <message>
        <source>It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Usa Qt {version} y PySide6, con licencia GNU LGPL versión 3, y Python. Los caracteres de las fichas proceden de la fuente LXGW WenKai, con licencia SIL Open Font License.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Licence text</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Completado</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Sin completar</translation>
    </message>
    <message numerus="yes">
        <source>Streak: {n} days</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>Racha: {n} día</numerusform>
            <numerusform>Racha: {n} días</numerusform>
        </translation>
    </message>
    <message>
        <source>Play from a Deal Code</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Jugar con un código de reparto</translation>
    </message>
    <message>
        <source>Deal &amp;code:</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>&amp;Código de reparto:</translation>
    </message>
    <message>
        <source>New Connect Game</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Nueva partida de Conectar</translation>
    </message>
    <message>
        <source>{level}: winnable, but seldom by luck</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>{level}: se puede ganar, pero rara vez por suerte</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Otro</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Número de partida:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Ni&amp;vel:</translation>
    </message>
    <message>
        <source>The same number always gives the same board.</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>El mismo número da siempre el mismo tablero.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Sound and Language</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Sonido e idioma</translation>
    </message>
    <message>
        <source>"{tiles}" is not a chow.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>«{tiles}» no es un chow.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a pung.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>«{tiles}» no es un pung.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>«{tiles}» no es un kong.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a page of settings</comment>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Pictures: animals for Characters, fruit for Circles, objects for Bamboo</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Dibujos: animales (Caracteres), frutas (Círculos), objetos (Bambú)</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Fichas:</translation>
    </message>
    <message>
        <source>Jade</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Slate</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>colour</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Mesa:</translation>
    </message>
    <message>
        <source>Show an &amp;index in each tile's corner</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mostrar un índice en la &amp;esquina de cada ficha</translation>
    </message>
    <message>
        <source>&amp;Dim blocked tiles in Solitaire</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Atenuar las fichas bloqueadas en Solitario</translation>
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
        <translation>&amp;Velocidad de animación:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no animations</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Reducir el movimiento: sin animaciones</translation>
    </message>
    <message>
        <source>Connect and Solitaire</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Conectar y Solitario</translation>
    </message>
    <message>
        <source>&amp;Warn me the moment the board can no longer be cleared</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Avi&amp;sarme en cuanto el tablero quede sin solución</translation>
    </message>
    <message>
        <source>A warning counts as help, so that game sets no best.</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Un aviso cuenta como ayuda, así que esa partida no marca récord.</translation>
    </message>
    <message>
        <source>Show the c&amp;lock in Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Mostrar el relo&amp;j en Solitario</translation>
    </message>
    <message>
        <source>Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mahjong de mesa</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Muy lenta</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Muy rápida</translation>
    </message>
    <message>
        <source>&amp;Pace of the other players:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Ra&amp;pidez de los rivales:</translation>
    </message>
    <message>
        <source>Show the &amp;guide to my hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mostrar la &amp;guía de mi mano</translation>
    </message>
    <message>
        <source>Show the &amp;Tips Again</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Volver a mostrar los c&amp;onsejos</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Repro&amp;ducir sonidos</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Vo&amp;lumen:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>The translations are model-made and may have mistakes.</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Las traducciones las hizo un modelo de IA y pueden tener errores.</translation>
    </message>
    <message>
        <source>Finish a game and it will show here.</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Review: {game}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Repaso: {game}</translation>
    </message>
    <message>
        <source>&amp;Losing Move</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Jugada &amp;fatal</translation>
    </message>
    <message>
        <source>&amp;Try Again from Here</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Reintentar desde aquí</translation>
    </message>
    <message>
        <source>As practice, which changes no statistic</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Como práctica, sin cambiar las estadísticas</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back to My &amp;Moves</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Volver a &amp;mis jugadas</translation>
    </message>
    <message>
        <source>&amp;Watch the Winning Line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Ver la solución</translation>
    </message>
    <message>
        <source>A winning line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Una solución</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>
            <numerusform>Queda {n} ficha</numerusform>
            <numerusform>Quedan {n} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El entrenador está pensando…</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the board winnable.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Quitaste la pareja marcada con cruces ({taken}). Con la del marco dorado discontinuo ({better}), el tablero habría seguido teniendo solución.</translation>
    </message>
    <message>
        <source>The two that you took were needed later, for their twins in double frames.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Las dos que quitaste hacían falta después, para sus gemelas con marco doble.</translation>
    </message>
    <message>
        <source>Move {number} is where the board was lost</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El tablero se perdió en la jugada {number}</translation>
    </message>
    <message>
        <source>After move {number} of {count}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Tras la jugada {number} de {count}</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>Cleared, and winnable at every step.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Despejado, y con solución en cada paso.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Despejado.</translation>
    </message>
    <message>
        <source>The coach does not know whether the board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El entrenador no sabe si el tablero se puede despejar desde aquí.</translation>
    </message>
    <message>
        <source>The board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El tablero se puede despejar desde aquí.</translation>
    </message>
    <message>
        <source>The board cannot be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El tablero no se puede despejar desde aquí.</translation>
    </message>
    <message>
        <source>Next you took {face}.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Después quitaste: {face}.</translation>
    </message>
    <message>
        <source>Next you shuffled.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Después mezclaste.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Finished games</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Restablecer…</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Se guardó como {name}</translation>
    </message>
    <message>
        <source>Your best hand:</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Tu mejor mano:</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>CSV files</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Reset the statistics of {game}?</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>¿Restablecer las estadísticas de {game}?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>The statistics could not be reset, as nothing can be saved.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>No se pudieron restablecer las estadísticas porque no se puede guardar nada.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>% de
éxito</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best
streak</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Mejor
racha</translation>
    </message>
    <message>
        <source>Hands
won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Manos
ganadas</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Average
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Media
puntos</translation>
    </message>
    <message>
        <source>Best
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Máx.
puntos</translation>
    </message>
    <message>
        <source>Best
hand</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Mejor
mano</translation>
    </message>
    <message>
        <source>Fewest
selections</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Mín.
selecc.</translation>
    </message>
    <message>
        <source>Best
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Mejor
tiempo</translation>
    </message>
    <message>
        <source>Average
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Tiempo
medio</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Hands won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Manos ganadas</translation>
    </message>
    <message>
        <source>Selections</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Selecciones</translation>
    </message>
    <message>
        <source>Undos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Deshechas</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Mezclas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Final</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your game is saved. The details are in {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Algo salió mal ({error}). Tu partida está guardada. Los detalles están en {path}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), and the details could not be written to {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Algo salió mal ({error}) y no se pudieron escribir los detalles en {path}.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/kit/file_dialogs.py</extracomment>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Import Layouts</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importar diseños</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Solitaire layouts</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Diseños de Solitario</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Join the twins</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Une las gemelas</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three straight segments can join them across empty space. Its length does not matter.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Despeja el tablero de dos en dos. Dos fichas idénticas se quitan si una línea de uno, dos o tres tramos rectos puede unirlas por el espacio vacío. Su longitud no importa.</translation>
    </message>
    <message>
        <source>One segment</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Un tramo</translation>
    </message>
    <message>
        <source>Two segments</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Dos tramos</translation>
    </message>
    <message>
        <source>Three segments, round the outside</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Tres tramos, por fuera</translation>
    </message>
    <message>
        <source>There is always room round the outside, so twins on the same edge always join. A line never runs diagonally. Right-click a tile to light up its twins.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Siempre hay espacio por fuera, así que las gemelas de un mismo borde siempre se unen. La línea nunca va en diagonal. Haz clic derecho en una ficha para resaltar sus gemelas.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Si no sabes cómo seguir</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the board winnable. Hints are unlimited, and counted.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Muestra una pareja que deja el tablero con solución. Las pistas son ilimitadas, pero se cuentan.</translation>
    </message>
    <message>
        <source>Three a game. The board can always be cleared afterwards.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Tres por partida. Después, el tablero siempre tiene solución.</translation>
    </message>
    <message>
        <source>Takes back any number of moves, but does not give a shuffle back.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Deshace cuantas jugadas quieras, pero no devuelve las mezclas.</translation>
    </message>
    <message>
        <source>With no pair and no shuffle left, the game is lost. A best time needs a win without a hint, an undo or the coach.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Si no quedan parejas ni mezclas, pierdes. Para un mejor tiempo hay que ganar sin pistas, sin deshacer y sin el entrenador.</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Más formas de jugar</translation>
    </message>
    <message>
        <source>Take free pairs</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Quita parejas libres</translation>
    </message>
    <message>
        <source>Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left or its right side is open. Choose a blocked tile to see what must go first.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Despeja el diseño quitando fichas iguales de dos en dos. Una ficha está libre si no tiene nada encima y tiene despejado el lado izquierdo o el derecho. Elige una ficha bloqueada para ver qué debe salir antes.</translation>
    </message>
    <message>
        <source>The ends are free</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Los extremos están libres</translation>
    </message>
    <message>
        <source>Blocked on both sides</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Bloqueada por ambos lados</translation>
    </message>
    <message>
        <source>Covered from above</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Cubierta por arriba</translation>
    </message>
    <message>
        <source>Tiles match when they are identical. Flowers and seasons are the exception:</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Dos fichas hacen pareja si son idénticas. Las flores y las estaciones son la excepción:</translation>
    </message>
    <message>
        <source>Any two flowers match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Vale cualquier par de flores</translation>
    </message>
    <message>
        <source>Any two seasons match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Vale cualquier par de estaciones</translation>
    </message>
    <message>
        <source>There is no hurry. Your best is the fewest selections in a clear without any help; a perfect game has one selection for each tile.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>No hay prisa. Tu récord es el menor número de selecciones al ganar sin ayuda; una partida perfecta tiene una selección por ficha.</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says whether you can still win, and one button takes you back to the last position where you could. Review shows the move that lost a game, and what would have won.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Todos los repartos tienen solución, pero una pareja equivocada puede arruinarla mucho antes de que se acaben las jugadas. «Comprobar» te dice si aún puedes ganar, y un botón te lleva a la última posición en la que podías. «Repasar» muestra la jugada que perdió la partida y cómo habrías ganado.</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Arrow keys, Tab</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Flechas, Tab</translation>
    </message>
    <message>
        <source>Move among the tiles</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Moverse entre las fichas</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Choose the tile</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Elegir la ficha</translation>
    </message>
    <message>
        <source>T, right-click</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>T, clic derecho</translation>
    </message>
    <message>
        <source>Light up the tile's twins</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Resaltar las gemelas de la ficha</translation>
    </message>
    <message>
        <source>Clear the selection, or close a notice</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Anular la selección o cerrar un aviso</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Four sets and a pair</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Cuatro grupos y una pareja</translation>
    </message>
    <message>
        <source>A winning hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Una mano ganadora</translation>
    </message>
    <message>
        <source>Chow: three in a row in one suit</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Chow: escalera de un palo</translation>
    </message>
    <message>
        <source>Pung: three alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Pung: tres iguales</translation>
    </message>
    <message>
        <source>Kong: four alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong: cuatro iguales</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>The tiles</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Las fichas</translation>
    </message>
    <message>
        <source>There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Hay cuatro de cada ficha. Los tres palos van del 1 al 9. Los vientos y los dragones son los honores, y no forman chows. Los honores, los unos y los nueves son las fichas mayores, y puntúan más que el resto, las simples.</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Bambú</translation>
    </message>
    <message>
        <source>Winds: East, South, West, North</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vientos: Este, Sur, Oeste, Norte</translation>
    </message>
    <message>
        <source>Dragons: white, green, red</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dragones: blanco, verde, rojo</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to discard it. Play passes to the right, and nobody hurries you.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Tu ficha se roba automáticamente y queda aparte, a la derecha. Haz clic en una ficha para levantarla y otra vez para descartarla. El turno pasa a la derecha, y no hay prisa.</translation>
    </message>
    <message>
        <source>Claiming a discard</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pedir un descarte</translation>
    </message>
    <message>
        <source>When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come before a chow.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Cuando un descarte completa un grupo o tu mano, aparecen botones sobre tus fichas. El grupo que pides queda expuesto: se pone boca arriba y ya no se puede cambiar. Ganar tiene prioridad sobre un pung o un kong, y estos, sobre un chow.</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>¡Mahjong!</translation>
    </message>
    <message>
        <source>Win with anybody's discard, or with the tile that you have drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Gana con el descarte de cualquiera o con la ficha que robaste.</translation>
    </message>
    <message>
        <source>Pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pung</translation>
    </message>
    <message>
        <source>From anybody, if you hold two like it. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De cualquiera, si tienes dos iguales. Luego descartas.</translation>
    </message>
    <message>
        <source>Kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message>
        <source>From anybody, if you hold three like it. In your turn you may also lay down four alike, or add to a melded pung. You draw a replacement.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De cualquiera, si tienes tres iguales. En tu turno también puedes bajar cuatro iguales o añadir una a un pung expuesto. Robas una ficha de reemplazo.</translation>
    </message>
    <message>
        <source>Chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chow</translation>
    </message>
    <message>
        <source>Only from the player before you. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Solo del jugador anterior a ti. Luego descartas.</translation>
    </message>
    <message>
        <source>If a tile that somebody adds to a pung completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si la ficha que alguien añade a un pung completa tu mano, puedes tomarla y ganar.</translation>
    </message>
    <message>
        <source>If the tile of a kong that somebody declares completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si la ficha de un kong que alguien declara completa tu mano, puedes tomarla y ganar.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Robar un kong</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Take the discard of the player before you into your hand instead of drawing.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Toma para tu mano el descarte del jugador anterior, en vez de robar.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they are laid aside and replaced at once.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Las flores y las estaciones son fichas de bonificación: se apartan y se reemplazan al instante.</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ayuda mientras juegas</translation>
    </message>
    <message>
        <source>The expert's move, and the reason for it.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>La jugada del experto y su motivo.</translation>
    </message>
    <message>
        <source>How far you are from a win. Point at a tile to see which draws would help.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Cuánto te falta para ganar. Señala una ficha para ver qué robos te ayudarían.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Replay a finished hand face up, with your costliest decisions first.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Revive una mano terminada con las fichas a la vista, empezando por tus decisiones más costosas.</translation>
    </message>
    <message>
        <source>After each hand the deal passes to the right.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Tras cada mano, el reparto pasa a la derecha.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>El reparto pasa a la derecha, salvo que gane el repartidor.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won or nobody has.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>El reparto pasa a la derecha, salvo que gane el repartidor o no gane nadie.</translation>
    </message>
    <message>
        <source>The same player deals every hand.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>El mismo jugador reparte todas las manos.</translation>
    </message>
    <message>
        <source>The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same order, and each lasts until everybody has dealt.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>El repartidor es el Este, y hacia la derecha siguen el Sur, el Oeste y el Norte. Las rondas van en el mismo orden, y cada una dura hasta que todos han repartido.</translation>
    </message>
    <message numerus="yes">
        <source>The last {n} tiles of the wall are never drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>
            <numerusform>La última ficha del muro nunca se roba.</numerusform>
            <numerusform>Las últimas {n} fichas del muro nunca se roban.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, no score changes.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si el muro se agota antes de que alguien gane, las puntuaciones no cambian.</translation>
    </message>
    <message>
        <source>All discards go into one row, which is turned face down at 12. Hint and Guide remember them.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Todos los descartes van a una fila, que se pone boca abajo al llegar a 12. Pista y Guía los recuerdan.</translation>
    </message>
    <message>
        <source>Seat and round winds</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Viento propio y de ronda</translation>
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
        <translation>Kongs obligatorios</translation>
    </message>
    <message>
        <source>Shared row</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Fila común</translation>
    </message>
    <message>
        <source>From hand to hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De una mano a otra</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the points, then double the sum once for each double, up to the limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but 40 with a meld, since exactly 20 points is a double.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Solo puntúa quien gana. Suma los puntos y duplica el resultado una vez por cada doble, hasta el límite de {limit}. Los chows no dan puntos, así que cuatro chows ganados con un descarte valen 30 si están ocultos, pero 40 con uno expuesto, ya que tener justo 20 puntos da un doble.</translation>
    </message>
    <message>
        <source>The winner adds the total to their score, and nobody pays.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quien gana suma el total a su puntuación, y nadie paga.</translation>
    </message>
    <message>
        <source>Each of the others pays the total to the winner.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada uno de los demás paga el total a quien gana.</translation>
    </message>
    <message>
        <source>Whoever discarded the winning tile pays for everybody. If it was drawn, all pay.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quien descartó la ficha ganadora paga por todos. Si salió del muro, pagan todos.</translation>
    </message>
    <message>
        <source>A payment to or from the dealer is doubled.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>El repartidor paga y cobra el doble.</translation>
    </message>
    <message>
        <source>A kong scores as a pung.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong puntúa como un pung.</translation>
    </message>
    <message>
        <source>Layout grid</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Cuadrícula del diseño</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: tile</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Fila {row}, columna {column}: ficha</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: empty</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Fila {row}, columna {column}: vacía</translation>
    </message>
    <message>
        <source>Layouts</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Diseños</translation>
    </message>
    <message>
        <source>No layout matches.</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Ningún diseño coincide.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>
            <numerusform>{n} ficha</numerusform>
            <numerusform>{n} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {count}</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Récord {count}</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Favorito</translation>
    </message>
    <message>
        <source>Symbols &amp; names</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Símbolos y nombres</translation>
    </message>
    <message>
        <source>Fresh seed</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>F&amp;aces:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>C&amp;aras:</translation>
    </message>
    <message>
        <source>by {author}</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>de {author}</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>
            <numerusform>{n} capa</numerusform>
            <numerusform>{n} capas</numerusform>
        </translation>
    </message>
    <message>
        <source>Layout Editor</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Editor de diseños</translation>
    </message>
    <message>
        <source>Mirror left and &amp;right</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Simetría &amp;horizontal</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Simetría &amp;vertical</translation>
    </message>
    <message>
        <source>&amp;Mirror All Tiles</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Reflejar todo</translation>
    </message>
    <message>
        <source>Cl&amp;ear Layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>V&amp;aciar capa</translation>
    </message>
    <message>
        <source>Larger &amp;Grid</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>A&amp;mpliar cuadrícula</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>This layout is not saved.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Este diseño no está guardado.</translation>
    </message>
    <message>
        <source>It can be saved only once it can be played.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Solo se podrá guardar cuando se pueda jugar.</translation>
    </message>
    <message>
        <source>My Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Mi diseño</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name} (editado)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Capa:</translation>
    </message>
    <message>
        <source>Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, Space places or removes, and Page Up and Page Down change the layer.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Haz clic o arrastra para poner fichas, y repite para quitarlas. Con el teclado, las flechas mueven, Espacio pone o quita, y Re Pág y Av Pág cambian de capa.</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Capa {number}</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with {n} free tiles.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>Listo para jugar, con {n} ficha libre.</numerusform>
            <numerusform>Listo para jugar, con {n} fichas libres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles, {here} on this layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>{n} ficha, {here} en esta capa</numerusform>
            <numerusform>{n} fichas, {here} en esta capa</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Guardar y &amp;jugar</translation>
    </message>
    <message>
        <source>This shape is already in the gallery as “{name}”.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Esta forma ya está en la galería como «{name}».</translation>
    </message>
    <message>
        <source>It could not be saved, so it will not be in the gallery. Export keeps a copy.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>No se pudo guardar, así que no estará en la galería. Con «Exportar» conservas una copia.</translation>
    </message>
    <message>
        <source>Play this layout without saving it?</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>¿Jugar este diseño sin guardarlo?</translation>
    </message>
    <message>
        <source>KMahjongg layouts</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Diseños de KMahjongg</translation>
    </message>
    <message>
        <source>Export Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exportar diseño</translation>
    </message>
    <message>
        <source>Exported as {name}.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Se exportó como {name}.</translation>
    </message>
    <message>
        <source>New Solitaire Game</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Nueva partida de Solitario</translation>
    </message>
    <message>
        <source>Search by name, author or tile count</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Busca por nombre, autor o n.º de fichas</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Al a&amp;zar</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>C&amp;rear…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Archivos…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Carpeta…</translation>
    </message>
    <message>
        <source>Choose a layout.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Elige un diseño.</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} layouts?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>
            <numerusform>¿Quitar {n} diseño?</numerusform>
            <numerusform>¿Quitar {n} diseños?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the layout “{name}”?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>¿Quitar el diseño «{name}»?</translation>
    </message>
    <message>
        <source>Saved games and statistics are kept.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Se conservan las partidas guardadas y las estadísticas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Importing layouts…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importando diseños…</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Buscando archivos…</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>What was refused, and why</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Qué se rechazó y por qué</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Archivos leídos: {done} de {total}</translation>
    </message>
    <message>
        <source>The import was stopped early.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>La importación se detuvo antes de terminar.</translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicates were skipped.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>Se omitió {n} duplicado.</numerusform>
            <numerusform>Se omitieron {n} duplicados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files or boards were refused:</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>Se rechazó {n} archivo o tablero:</numerusform>
            <numerusform>Se rechazaron {n} archivos o tableros:</numerusform>
        </translation>
    </message>
    <message>
        <source>No files were found.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>No se encontraron archivos.</translation>
    </message>
    <message numerus="yes">
        <source>{n} layouts imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} diseño importado</numerusform>
            <numerusform>{n} diseños importados</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout was imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>No se importó ningún diseño</translation>
    </message>
    <message numerus="yes">
        <source>Best: {n} selections</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>
            <numerusform>Récord: {n} selección</numerusform>
            <numerusform>Récord: {n} selecciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet cleared</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Sin completar</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Compass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Crescent</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Media luna</translation>
    </message>
    <message>
        <source>Endless Knot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nudo infinito</translation>
    </message>
    <message>
        <source>Fan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gran pirámide</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cometa</translation>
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
        <translation>Farol</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Lily Pond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nenúfares</translation>
    </message>
    <message>
        <source>Lotus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Loto</translation>
    </message>
    <message>
        <source>Moon Gate</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Puerta de luna</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Palace</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palacio</translation>
    </message>
    <message>
        <source>Pebble</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Guijarro</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fénix</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Arrozales</translation>
    </message>
    <message>
        <source>River Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragón de río</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Spiral</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Tapestry</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tapiz</translation>
    </message>
    <message>
        <source>Teacup</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Taza de té</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Temple Bell</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tres cumbres</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Partida {number}</translation>
    </message>
    <message>
        <source>Click two identical tiles that a line of at most two bends can join. The line crosses only empty space, and may go round the outside.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Haz clic en dos fichas idénticas que una línea pueda unir con dos giros como máximo. La línea solo cruza espacio vacío y puede ir por fuera.</translation>
    </message>
    <message numerus="yes">
        <source>{n} hints</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} pista</numerusform>
            <numerusform>{n} pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle ({left})</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Mezclar ({left})</translation>
    </message>
    <message>
        <source>Redos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Rehechas</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Repetir el reparto</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>¡Tablero despejado!</translation>
    </message>
    <message>
        <source>Go back in as practice</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Volver como práctica</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>No quedan parejas ni mezclas.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Esta partida se abandonó.</translation>
    </message>
    <message>
        <source>See where it went wrong</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Ver dónde estuvo el error</translation>
    </message>
    <message>
        <source>Game lost</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Partida perdida</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>¡Nuevo mejor tiempo!</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Tu mejor tiempo es {time}.</translation>
    </message>
    <message>
        <source>It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Contará como jugada y no ganada.</translation>
    </message>
    <message>
        <source>Your own game is still waiting behind this one. It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Tu propia partida sigue esperando detrás de esta. Contará como jugada y no ganada.</translation>
    </message>
    <message>
        <source>Abandon the game in progress?</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>¿Abandonar la partida en curso?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>&amp;Abandonar</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Volver a la última posición con solución</translation>
    </message>
    <message>
        <source>You are already playing this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ya estás jugando este reparto.</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Taking pairs at random clears this deal {share} of the time.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Quitando parejas al azar, este reparto se gana el {share} de las veces.</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Contin&amp;uar</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>ui/connect/mode.py</extracomment>
        <translation>Volver a mi partida</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is {n} days.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>
            <numerusform>Tu racha diaria es de {n} día.</numerusform>
            <numerusform>Tu racha diaria es de {n} días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Copiado: {code}</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>Choosing a deal that can be cleared.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Eligiendo un reparto con solución.</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No pairs left to take</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>No quedan parejas que quitar</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>This board can no longer be cleared as it lies</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Tal como está, este tablero ya no tiene solución</translation>
    </message>
    <message numerus="yes">
        <source>{face} taken. {n} tiles left.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>Quitaste {face}. Queda {n} ficha.</numerusform>
            <numerusform>Quitaste {face}. Quedan {n} fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {first}; and {second}.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Pista: {first}; y {second}.</translation>
    </message>
    <message>
        <source>Mahjong Connect is running already, but does not answer. Close it and try again.</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>Mahjong Connect ya se está ejecutando, pero no responde. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>{message}</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>{message}</translation>
    </message>
    <message>
        <source>{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, and open that here.</source>
        <extracomment>engine/solitaire/entry.py</extracomment>
        <translation>{cause} Pide a quien envió el código el archivo del diseño, o la partida misma con Guardar como, y ábrelo aquí.</translation>
    </message>
    <message>
        <source>A challenge goes by its date, such as 2027-01-31.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>Un desafío se indica por su fecha, como 2027-01-31.</translation>
    </message>
    <message>
        <source>The challenge of {day} is for the other puzzle.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>El desafío del {day} es del otro juego.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>La mano tiene {size} fichas, contando un kong como tres. Necesita 14, con la ganadora al final.</translation>
    </message>
    <message>
        <source>There is no {tile} left in the wall to be an indicator.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>No queda {tile} en el muro para ser indicador.</translation>
    </message>
    <message>
        <source>This hand cannot have a red {tile}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Esta mano no puede tener {tile} en rojo.</translation>
    </message>
    <message>
        <source>The game is over, so no hand can follow.</source>
        <extracomment>games/table/ledger.py</extracomment>
        <translation>La partida ha terminado, así que no puede seguir otra mano.</translation>
    </message>
    <message>
        <source>The hand is called off, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>La mano se anula y nadie puntúa.</translation>
    </message>
    <message>
        <source>These rules need exactly four players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Estas reglas requieren exactamente cuatro jugadores, no {players}.</translation>
    </message>
    <message>
        <source>These rules have no option "{option}". They have: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Estas reglas no tienen la opción «{option}». Tienen: {names}.</translation>
    </message>
    <message>
        <source>The option "{option}" is one of: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>La opción «{option}» admite: {names}.</translation>
    </message>
    <message>
        <source>The pair is of white, green or red dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>La pareja es de dragones blancos, verdes o rojos.</translation>
    </message>
    <message>
        <source>Won with the last tile that may be drawn.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ganada con la última ficha que se puede robar.</translation>
    </message>
    <message>
        <source>Won with the discard that follows the last draw.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ganada con el descarte que sigue al último robo.</translation>
    </message>
    <message>
        <source>Every tile is of one suit, with no wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Todas las fichas son de un palo, sin vientos ni dragones.</translation>
    </message>
    <message>
        <source>Plum, orchid, chrysanthemum and bamboo.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ciruelo, orquídea, crisantemo y bambú.</translation>
    </message>
    <message>
        <source>Spring, summer, autumn and winter.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Primavera, verano, otoño e invierno.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all three dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs o kongs de los tres dragones.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all four winds.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs o kongs de los cuatro vientos.</translation>
    </message>
    <message>
        <source>Every set and the pair is of 1s or of 9s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cada grupo y la pareja son de unos o de nueves.</translation>
    </message>
    <message>
        <source>A layout needs a name.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Un diseño necesita un nombre.</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or BMP picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} no es una imagen JPEG, PNG ni BMP.</translation>
    </message>
    <message>
        <source>{name} is {width} × {height} pixels, and a picture may have {limit} million at most.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} mide {width} × {height} píxeles, y una imagen puede tener {limit} millones como máximo.</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be read as a picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} está dañado y no se puede leer como imagen.</translation>
    </message>
    <message>
        <source>First Line</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>Clear a Connect board.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero de Conectar.</translation>
    </message>
    <message>
        <source>Sharp Eyes</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Vista de lince</translation>
    </message>
    <message>
        <source>Clear 25 Connect boards unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja 25 tableros de Conectar sin ayuda.</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Dedos veloces</translation>
    </message>
    <message>
        <source>Clear a full Small board unaided in under 90 seconds.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero pequeño completo sin ayuda en menos de 90 segundos.</translation>
    </message>
    <message>
        <source>Long Stride</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>A grandes pasos</translation>
    </message>
    <message>
        <source>Clear a full Large board unaided in under six minutes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero grande completo sin ayuda en menos de seis minutos.</translation>
    </message>
    <message>
        <source>Against the Odds</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Contra pronóstico</translation>
    </message>
    <message>
        <source>Clear a Hard Connect board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero difícil de Conectar sin ayuda.</translation>
    </message>
    <message>
        <source>Giant Slayer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Matagigantes</translation>
    </message>
    <message>
        <source>Clear a Giant board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero gigante sin ayuda.</translation>
    </message>
    <message>
        <source>Every Current</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Todas las corrientes</translation>
    </message>
    <message>
        <source>Clear a board under each of the twelve flows.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja un tablero con cada una de las doce corrientes.</translation>
    </message>
    <message>
        <source>Shape Shifter</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Cambiaformas</translation>
    </message>
    <message>
        <source>Clear boards of ten different shapes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja tableros de diez formas distintas.</translation>
    </message>
    <message>
        <source>Stone Garden</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Jardín de piedras</translation>
    </message>
    <message>
        <source>Clear a board with eight or more stones unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja sin ayuda un tablero con ocho piedras o más.</translation>
    </message>
    <message>
        <source>Make Way</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Abran paso</translation>
    </message>
    <message>
        <source>Clear a board with pushing unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja sin ayuda un tablero con empuje.</translation>
    </message>
    <message>
        <source>A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, up to three times the points. A clear adds a bonus for time and for unused shuffles. Undo takes the points back and ends the combo.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Una pareja vale 20 puntos, y 10 más por cada giro. Retira la siguiente en menos de cinco segundos y el combo sube, hasta triplicar los puntos. Despejar el tablero da un bonus por el tiempo y por las mezclas sin usar. Deshacer resta los puntos y corta el combo.</translation>
    </message>
    <message>
        <source>Each kind of board keeps a top ten by score and by time, of wins without help. A deal that you have seen before is a replay, and enters no top ten.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Cada tipo de tablero guarda las diez mejores victorias sin ayuda, por puntos y por tiempo. Un reparto que ya has visto es una repetición y no entra en ellas.</translation>
    </message>
    <message>
        <source>New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals are seldom cleared by luck. Press N for the next board of the same kind.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nueva ▸ Más opciones ofrece lo siguiente, además de tamaños de hasta 30 × 16, formas y un nivel Difícil que rara vez se gana por suerte. Pulsa N para otro tablero del mismo tipo.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>After each pair the tiles slide as far as they can, the way that the arrows point.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Tras cada pareja, las fichas se deslizan todo lo que pueden hacia donde indican las flechas.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>They never move or leave. No line crosses one, and sliding tiles stop at it.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nunca se mueven ni se retiran. Ninguna línea las cruza, y las fichas se detienen ante ellas.</translation>
    </message>
    <message>
        <source>Pushing</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight line joins it to its twin. Drag it there, or choose both tiles and then one of the ways.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Las líneas solo giran una vez, pero una ficha puede empujar las que tiene delante hacia un hueco, hasta que una recta la una con su gemela. Arrástrala hasta allí, o elige las dos fichas y luego una de las maneras.</translation>
    </message>
    <message>
        <source>Before the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Antes del empuje</translation>
    </message>
    <message>
        <source>After the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Después del empuje</translation>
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
        <translation>Sin corriente</translation>
    </message>
    <message>
        <source>Rising</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Leftward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Hacia la izquierda</translation>
    </message>
    <message>
        <source>Rightward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Hacia la derecha</translation>
    </message>
    <message>
        <source>Apart, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Separación vertical</translation>
    </message>
    <message>
        <source>Apart, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Separación horizontal</translation>
    </message>
    <message>
        <source>Together, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Unión vertical</translation>
    </message>
    <message>
        <source>Together, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Unión horizontal</translation>
    </message>
    <message>
        <source>Crossing, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruce horizontal</translation>
    </message>
    <message>
        <source>Crossing, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruce vertical</translation>
    </message>
    <message>
        <source>Outward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Hacia fuera</translation>
    </message>
    <message>
        <source>Inward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Hacia dentro</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Heart</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Teapot</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tetera</translation>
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
        <translation>Llave</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Mariposa</translation>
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
            <numerusform>{n} piedra</numerusform>
            <numerusform>{n} piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} shuffles</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} mezcla</numerusform>
            <numerusform>{n} mezclas</numerusform>
        </translation>
    </message>
    <message>
        <source>No undo</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sin deshacer</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>&amp;Más opciones</translation>
    </message>
    <message>
        <source>Plain &amp;board</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Tablero &amp;básico</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>size</comment>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>&amp;Pushing</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Empuje</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push its row or column.</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Las líneas solo giran una vez, pero una ficha puede empujar su fila o su columna.</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Forma:</translation>
    </message>
    <message>
        <source>&amp;Flow:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Corriente:</translation>
    </message>
    <message>
        <source>St&amp;ones:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Piedras:</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} up by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empuja la ficha de la fila {row}, columna {column}: {distance} hacia arriba.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} down by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empuja la ficha de la fila {row}, columna {column}: {distance} hacia abajo.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} left by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empuja la ficha de la fila {row}, columna {column}: {distance} hacia la izquierda.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} right by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Empuja la ficha de la fila {row}, columna {column}: {distance} hacia la derecha.</translation>
    </message>
    <message>
        <source>Stone, row {row}, column {column}</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Piedra, fila {row}, columna {column}</translation>
    </message>
    <message>
        <source>Join them without pushing.</source>
        <extracomment>ui/connect/pushing.py</extracomment>
        <translation>Unirlas sin empujar.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Very many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Muchísimas formas de ganar</translation>
    </message>
    <message>
        <source>Many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Muchas formas de ganar</translation>
    </message>
    <message>
        <source>Some ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Algunas formas de ganar</translation>
    </message>
    <message>
        <source>Few ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Pocas formas de ganar</translation>
    </message>
    <message>
        <source>Unaided wins</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>{face} selected.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Seleccionaste {face}.</translation>
    </message>
    <message>
        <source>Selection cleared.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Selección anulada.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles on the board.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} ficha en el tablero.</numerusform>
            <numerusform>{n} fichas en el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: this board can still be cleared.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Sí: este tablero aún tiene solución.</translation>
    </message>
    <message>
        <source>The coach does not know. This board is too tangled to decide.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>El entrenador no lo sabe. Este tablero está demasiado enredado.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it keeps the board winnable.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Esta pareja es válida, pero el entrenador no sabe si deja el tablero con solución.</translation>
    </message>
    <message>
        <source>This is practice: it changes no statistic.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Esto es práctica: no cambia las estadísticas.</translation>
    </message>
    <message>
        <source>There is more than one way. Choose with the round buttons.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Hay más de una manera. Elige con los botones redondos.</translation>
    </message>
    <message>
        <source>The board can be cleared from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>El tablero se puede despejar desde aquí. El entrenador no pudo resolver algunas posiciones posteriores.</translation>
    </message>
    <message numerus="yes">
        <source>The board can be cleared. {n} shuffles left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>El tablero tiene solución. Queda {n} mezcla.</numerusform>
            <numerusform>El tablero tiene solución. Quedan {n} mezclas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those faces are different.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Esas fichas son distintas.</translation>
    </message>
    <message>
        <source>Too many bends: a line may turn twice at most.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Demasiados giros: la línea puede girar dos veces como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>No way through: {n} tiles are in the way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>No hay paso: estorba {n} ficha.</numerusform>
            <numerusform>No hay paso: estorban {n} fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A push must bring the tile into line with a twin.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>El empuje debe alinear la ficha con una gemela.</translation>
    </message>
    <message numerus="yes">
        <source>Covered: {n} tiles above must go first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Cubierta: antes debe salir {n} ficha de encima.</numerusform>
            <numerusform>Cubierta: antes deben salir {n} fichas de encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked on both sides: clear its left or its right first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Bloqueada por ambos lados: despeja antes su izquierda o su derecha.</translation>
    </message>
    <message>
        <source>No pair can be taken as the board lies.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tal como está el tablero, no se puede quitar ninguna pareja.</translation>
    </message>
    <message>
        <source>Three suits, four winds and three dragons.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tres palos, cuatro vientos y tres dragones.</translation>
    </message>
    <message>
        <source>Welcome to the table. The large tiles at the bottom are your hand, and only you can see them. There are 34 kinds of tile, and four of each kind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Te damos la bienvenida a la mesa. Las fichas grandes de abajo son tu mano, y solo tú las ves. Hay 34 tipos de ficha, y cuatro de cada tipo.</translation>
    </message>
    <message>
        <source>Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. Choose the 7 of Circles in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Casi todas las fichas son de un palo y van del 1 al 9. Estas son los Círculos: cuenta los discos. Elige el 7 de Círculos en tu mano.</translation>
    </message>
    <message>
        <source>The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. Choose the 1 of Bamboo.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El segundo palo es el Bambú: cuenta las cañas. Solo el 1 es distinto, pues muestra un pájaro. Elige el 1 de Bambú.</translation>
    </message>
    <message>
        <source>The third suit is Characters, with a Chinese numeral above a red sign. The small figure in the corner gives the number. Choose the 5 of Characters.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El tercer palo son los Caracteres, con un numeral chino sobre un signo rojo. La cifra de la esquina indica el número. Elige el 5 de Caracteres.</translation>
    </message>
    <message>
        <source>These are the four winds: East, South, West and North. Choose the West wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Estos son los cuatro vientos: Este, Sur, Oeste y Norte. Elige el viento Oeste.</translation>
    </message>
    <message>
        <source>These are the three dragons: White, Green and Red. Choose the dragon in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Estos son los tres dragones: blanco, verde y rojo. Elige el dragón de tu mano.</translation>
    </message>
    <message>
        <source>Winds and dragons together are called honours. Which of these is an honour?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Los vientos y los dragones se llaman honores. ¿Cuál de estas fichas es un honor?</translation>
    </message>
    <message>
        <source>The blue frame is the White dragon. Honours have no suit and no number.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El marco azul es el dragón blanco. Los honores no tienen palo ni número.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tu primera victoria</translation>
    </message>
    <message>
        <source>Draw, discard, and finish four sets and a pair.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Roba, descarta y completa cuatro grupos y una pareja.</translation>
    </message>
    <message>
        <source>On each turn you draw a tile and then discard one. You deal, so you have your draw already. Your North wind goes with nothing: choose it, and choose it again to discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>En cada turno robas una ficha y descartas otra. Repartes tú, así que ya has robado. Tu viento Norte no combina con nada: elígelo, y vuelve a elegirlo para descartarlo.</translation>
    </message>
    <message>
        <source>The others have had their turns, and you drew the 3 of Characters, set apart on the right. With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Los demás ya jugaron, y robaste el 3 de Caracteres, apartado a la derecha. Con tu 2 y tu 4 forma un chow. Ahora descarta la ficha que no combina con nada.</translation>
    </message>
    <message>
        <source>You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. A hand that lacks only one tile is called ready.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tienes tres grupos y una pareja, y un 6 o un 9 de Bambú formaría el cuarto grupo. Cuando a una mano le falta una sola ficha, se dice que está lista.</translation>
    </message>
    <message>
        <source>The tile that you have just drawn is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La ficha que acabas de robar no sirve. Descártala.</translation>
    </message>
    <message>
        <source>The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>¡El 6 de Bambú! Ya son cuatro grupos y una pareja. Elige Mahjong para ganar.</translation>
    </message>
    <message>
        <source>You have won a hand. The first player to finish wins, and if the wall of face-down tiles runs out before that, nobody does.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Has ganado una mano. Gana el primero que termina; si antes se agota el muro de fichas boca abajo, no gana nadie.</translation>
    </message>
    <message>
        <source>Total</source>
        <comment>a hand's value</comment>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Join twins with a line</source>
        <extracomment>ui/connect/home.py</extracomment>
        <translation>Une gemelas con una línea</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Días con medalla: {done} de {count}. Un mes completo da un trofeo, y puedes recuperar cualquier día.</translation>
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
        <translation>Se copió el resultado.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Formas de jugar</translation>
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
            <numerusform>{n} trofeo</numerusform>
            <numerusform>{n} trofeos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} día</numerusform>
            <numerusform>{n} días</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>de racha</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message numerus="yes">
        <source>{n} days unaided</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} sin ayuda</numerusform>
            <numerusform>{n} sin ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>a clear</comment>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>{n} tries</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} intento</numerusform>
            <numerusform>{n} intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Gold medal: unaided</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Medalla de oro: sin ayuda</translation>
    </message>
    <message>
        <source>Silver medal: with help</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Medalla de plata: con ayuda</translation>
    </message>
    <message>
        <source>No trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Sin trofeo</translation>
    </message>
    <message>
        <source>Gold trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Trofeo de oro</translation>
    </message>
    <message>
        <source>Silver trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Trofeo de plata</translation>
    </message>
    <message>
        <source>{rank} of Animals</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Animales</translation>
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
        <source>d MMM</source>
        <comment>a date, in Qt's notation</comment>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Sprint</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Esprint</translation>
    </message>
    <message>
        <source>Golden tile</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Ficha dorada</translation>
    </message>
    <message>
        <source>One suit</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Un palo</translation>
    </message>
    <message>
        <source>Level ground</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>A ras de suelo</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caza del tesoro</translation>
    </message>
    <message>
        <source>Dragon hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caza de dragones</translation>
    </message>
    <message>
        <source>Landslide</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Derrumbe</translation>
    </message>
    <message>
        <source>Challenge: {kind}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Desafío: {kind}</translation>
    </message>
    <message>
        <source>Dig out the golden tile and take it</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Desentierra la ficha dorada y quítala</translation>
    </message>
    <message>
        <source>Take every tile above the bottom layer</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Quita todas las fichas sobre la capa inferior</translation>
    </message>
    <message>
        <source>Take all twelve dragons in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Quita los doce dragones en {time}</translation>
    </message>
    <message>
        <source>Clear the falling board in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Despeja el tablero con gravedad en {time}</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>In the way</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Estorban</translation>
    </message>
    <message>
        <source>Pairs to spend</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Parejas de margen</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>The tiles still allow the goal, if you are quick enough.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Las fichas aún permiten lograr el objetivo, si te das prisa.</translation>
    </message>
    <message>
        <source>Yes: the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Sí: aún se puede lograr el objetivo.</translation>
    </message>
    <message>
        <source>The coach does not know whether the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>El entrenador no sabe si aún se puede lograr el objetivo.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it leads to the goal.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Esta pareja es válida, pero el entrenador no sabe si lleva al objetivo.</translation>
    </message>
    <message>
        <source>The goal can be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>El objetivo se puede lograr desde aquí.</translation>
    </message>
    <message>
        <source>The tiles allow the goal from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Las fichas permiten lograr el objetivo desde aquí. El entrenador no pudo resolver algunas posiciones posteriores.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>¡Objetivo logrado!</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>El objetivo no se puede lograr desde aquí.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>You have spent your {n} pairs.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Has gastado tu única pareja.</numerusform>
            <numerusform>Has gastado tus {n} parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Golden tiles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Fichas doradas</translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Fichas altas</translation>
    </message>
    <message>
        <source>Dragons</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Dragones</translation>
    </message>
    <message>
        <source>A gold medal, for a clear with no help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalla de oro, por completarlo sin ayuda.</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Conservas tu medalla de oro.</translation>
    </message>
    <message>
        <source>A silver medal, because you had help on this deal before.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalla de plata, porque ya tuviste ayuda en este reparto.</translation>
    </message>
    <message>
        <source>A silver medal, for a clear with help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Medalla de plata, por completarlo con ayuda.</translation>
    </message>
    <message>
        <source>{trophy} for {month}!</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>¡{trophy} de {month}!</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/puzzle/home.py</extracomment>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Goal out of reach</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Objetivo inalcanzable</translation>
    </message>
    <message>
        <source>The goal can no longer be reached</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ya no se puede lograr el objetivo</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The goal was missed</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>No se logró el objetivo</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the goal in reach.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Quitaste la pareja marcada con cruces ({taken}). La del trazo dorado discontinuo ({better}) habría dejado el objetivo a tu alcance.</translation>
    </message>
    <message>
        <source>Move {number} put the goal out of reach</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>La jugada {number} hizo inalcanzable el objetivo</translation>
    </message>
    <message>
        <source>The goal went out of reach between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El objetivo se volvió inalcanzable entre las jugadas {first} y {last}</translation>
    </message>
    <message>
        <source>No hints are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No quedan pistas.</translation>
    </message>
    <message>
        <source>No shuffles are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No quedan mezclas.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Ahora no se puede hacer eso.</translation>
    </message>
    <message>
        <source>This was practice, so no statistic has changed.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Era práctica, así que las estadísticas no cambiaron.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a hint.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No cuenta para tu récord porque usaste una pista.</translation>
    </message>
    <message>
        <source>It does not count for your best, because the coach helped.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No cuenta para tu récord porque te ayudó el entrenador.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used Undo.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No cuenta para tu récord porque usaste Deshacer.</translation>
    </message>
    <message>
        <source>Your game in progress is kept for later.</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Tu partida en curso se guarda para después.</translation>
    </message>
    <message numerus="yes">
        <source>{n} finished games could not be stored.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>
            <numerusform>No se pudo guardar una partida terminada.</numerusform>
            <numerusform>No se pudieron guardar {n} partidas terminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save each as a file on another disk, or it will be lost.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Guarda cada una como archivo en otro disco, o se perderá.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>a set of tiles</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Fine and calm, for large boards</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Finas y serenas, para tableros grandes</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>E&amp;legir…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Una imagen JPEG, PNG o BMP de hasta {megabytes} MB y {pixels} millones de píxeles</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Cumbres</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bambudal</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>a scene</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Farolillos</translation>
    </message>
    <message>
        <source>Red Lacquer</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Laca roja</translation>
    </message>
    <message>
        <source>My Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mi imagen</translation>
    </message>
    <message numerus="yes">
        <source>{n} achievements earned</source>
        <extracomment>ui/shell/statistics/awards.py</extracomment>
        <translation>
            <numerusform>Logro conseguido</numerusform>
            <numerusform>{n} logros conseguidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title} in your last {n} games</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>
            <numerusform>{title} en tu última partida</numerusform>
            <numerusform>{title} en tus últimas {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The Journey and the Arcade cannot be raced.</source>
        <extracomment>engine/connect/race.py</extracomment>
        <translation>No hay carreras en el Viaje ni en Arcade.</translation>
    </message>
    <message>
        <source>There is no seat {seat} at this table.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Esta mesa no tiene el asiento {seat}.</translation>
    </message>
    <message>
        <source>Joining took too long.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Se tardó demasiado en entrar.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Llegaron demasiados mensajes a la vez.</translation>
    </message>
    <message>
        <source>Join the game first.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Únete primero a la partida.</translation>
    </message>
    <message>
        <source>The host has another version of Mahjong Connect.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>El anfitrión tiene otra versión de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This link is not for the game that is being hosted here.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Este enlace no es de la partida que se aloja aquí.</translation>
    </message>
    <message>
        <source>You no longer have a seat in this game.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Ya no tienes asiento en esta partida.</translation>
    </message>
    <message>
        <source>A link looks like {example}.</source>
        <extracomment>engine/together/link.py</extracomment>
        <translation>Un enlace es como este: {example}.</translation>
    </message>
    <message>
        <source>A message could not be understood: {cause}</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>No se entendió un mensaje: {cause}</translation>
    </message>
    <message>
        <source>A name has 1 to 24 characters.</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Un nombre tiene de 1 a 24 caracteres.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <extracomment>engine/together/party.py</extracomment>
        <translation>El anfitrión terminó la partida.</translation>
    </message>
    <message>
        <source>The host has taken you off your seat.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>El anfitrión te quitó el asiento.</translation>
    </message>
    <message>
        <source>You have taken this seat on another screen.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>Ocupaste este asiento en otra pantalla.</translation>
    </message>
    <message>
        <source>That game has {seats} seats, and {people} people are here.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Esa partida tiene {seats} asientos, y aquí hay {people} personas.</translation>
    </message>
    <message>
        <source>This game has already started. The host can give you a seat.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Esta partida ya empezó. El anfitrión puede darte un asiento.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Todos los asientos están ocupados.</translation>
    </message>
    <message>
        <source>"{address}" is not a network address.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>«{address}» no es una dirección de red.</translation>
    </message>
    <message>
        <source>Cannot listen at {address}: {cause}.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>No se puede escuchar en {address}: {cause}.</translation>
    </message>
    <message>
        <source>Arcade has no pace "{pace}".</source>
        <extracomment>games/connect/arcade.py</extracomment>
        <translation>Arcade no tiene el ritmo «{pace}».</translation>
    </message>
    <message>
        <source>The Journey has levels 1 to {last}.</source>
        <extracomment>games/connect/journey.py</extracomment>
        <translation>Los niveles del Viaje van del 1 al {last}.</translation>
    </message>
    <message>
        <source>This board is too small for stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Este tablero es demasiado pequeño para poner piedras.</translation>
    </message>
    <message>
        <source>A new deal is likely to be worth more than this hand.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Un nuevo reparto probablemente valga más que esta mano.</translation>
    </message>
    <message>
        <source>The hand is ready, and declaring it is worth the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La mano está lista, y declararlo compensa el riesgo.</translation>
    </message>
    <message>
        <source>The hand is ready, but declaring it would not repay the deposit and the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La mano está lista, pero declararlo no compensaría el depósito y el riesgo.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this one does more for “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Otro descarte es más rápido, pero este ayuda más a lograr «{aim}».</translation>
    </message>
    <message>
        <source>Another discard would leave the hand ready, but not worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Otro descarte dejaría la mano lista, pero sin valor suficiente para ganar.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand should score more.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Otro descarte es más rápido, pero esta mano debería puntuar más.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand is likelier to win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Otro descarte es más rápido, pero con esta mano es más probable ganar.</translation>
    </message>
    <message>
        <source>That leaves the hand ready, though it must gain in value before it can win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Así la mano queda lista, aunque necesita más valor para poder ganar.</translation>
    </message>
    <message>
        <source>It brings the hand nearer to “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Acerca la mano a «{aim}».</translation>
    </message>
    <message>
        <source>It brings you no nearer, but on balance it does better than passing.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>No te acerca, pero en conjunto es mejor que pasar.</translation>
    </message>
    <message>
        <source>Taking it would leave no way in sight to a hand that is worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Si la tomas, no se ve cómo llegar a una mano con valor suficiente para ganar.</translation>
    </message>
    <message>
        <source>Taking it would lead away from “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Tomarla te alejaría de «{aim}».</translation>
    </message>
    <message>
        <source>Your hand should score more without it.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Tu mano debería puntuar más sin ella.</translation>
    </message>
    <message>
        <source>No yaku: the hand is complete, but it cannot win without one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sin yaku: la mano está completa, pero necesita uno para ganar.</translation>
    </message>
    <message>
        <source>No yaku: this open hand is ready, but it cannot win as it is.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sin yaku: esta mano abierta está lista, pero así no puede ganar.</translation>
    </message>
    <message>
        <source>No yaku: without riichi this hand wins only by drawing its tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sin yaku: sin riichi, esta mano solo gana robando su ficha.</translation>
    </message>
    <message>
        <source>Only some of the winning tiles give this hand a yaku.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Solo algunas de las fichas ganadoras dan yaku a esta mano.</translation>
    </message>
    <message>
        <source>No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sin yaku a la vista: una mano abierta no puede declarar riichi y necesita otro yaku para ganar.</translation>
    </message>
    <message>
        <source>Claiming this tile gives up riichi, and the hand has no other yaku in sight.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Si pides esta ficha renuncias al riichi, y no hay otro yaku a la vista.</translation>
    </message>
    <message>
        <source>Safe: whoever is in riichi has discarded this tile, and cannot win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: quien está en riichi descartó esta ficha y no puede ganar con ella.</translation>
    </message>
    <message>
        <source>Safe: this tile was let go after the riichi, so that player can no longer win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: esta ficha se dejó pasar tras el riichi, así que ese jugador ya no puede ganar con ella.</translation>
    </message>
    <message>
        <source>Safer: only one more of this honour is unseen, so it cannot make a pung.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: solo queda una copia de este honor sin ver, así que no puede formar un pung.</translation>
    </message>
    <message>
        <source>Safe: you can see all four of this honour, so nobody holds one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Segura: ves las cuatro copias de este honor, así que nadie tiene ninguna.</translation>
    </message>
    <message>
        <source>Safer: you can see all four of this honour. Only thirteen orphans can win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: ves las cuatro copias de este honor. Solo trece huérfanos puede ganar con ella.</translation>
    </message>
    <message>
        <source>Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: el {rank} de este palo es seguro, así que ninguna espera a dos lados gana con ella.</translation>
    </message>
    <message>
        <source>Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: ves cada {rank} de este palo, así que ninguna espera a dos lados gana con ella.</translation>
    </message>
    <message>
        <source>Safer: the tiles that you can see leave no two-sided wait that wins on this one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: con las fichas que ves, ninguna espera a dos lados puede ganar con ella.</translation>
    </message>
    <message>
        <source>Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Más segura: el {low} y el {high} de este palo son seguros, así que ninguna espera a dos lados gana con ella.</translation>
    </message>
    <message numerus="yes">
        <source>{n} other players have discarded it.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>Otro jugador la ha descartado.</numerusform>
            <numerusform>Otros {n} jugadores la han descartado.</numerusform>
        </translation>
    </message>
    <message>
        <source>An honour of which you can see all four: it fits no pair, pung or chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un honor del que ves las cuatro copias: no encaja en parejas, pungs ni chows.</translation>
    </message>
    <message numerus="yes">
        <source>An honour fits no chow, and {n} more are unseen.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>Un honor no encaja en chows, y queda {n} más sin ver.</numerusform>
            <numerusform>Un honor no encaja en chows, y quedan {n} más sin ver.</numerusform>
        </translation>
    </message>
    <message>
        <source>A 1 or a 9 fits only one chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un 1 o un 9 solo encaja en un chow.</translation>
    </message>
    <message>
        <source>A 2 or an 8 fits two chows.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un 2 o un 8 encaja en dos chows.</translation>
    </message>
    <message>
        <source>A middle tile fits three chows, and nobody else has a discard of it showing.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Una ficha central encaja en tres chows, y esta no se ve en los descartes de nadie más.</translation>
    </message>
    <message>
        <source>Chinese Official: eight fan</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Oficial chino: ocho fan</translation>
    </message>
    <message>
        <source>Reach the minimum with three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Llega al mínimo con tres chows de tres palos.</translation>
    </message>
    <message>
        <source>These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn them all: most wins are built on three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Estas reglas tienen 81 combinaciones, y para ganar hacen falta 8 fan, sin contar flores. No necesitas aprenderlas todas: casi siempre se gana con tres chows de tres palos.</translation>
    </message>
    <message>
        <source>The same chow in each suit is a mixed triple chow, worth 8 fan.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>El mismo chow en cada palo es un triple chow mixto, que vale 8 fan.</translation>
    </message>
    <message>
        <source>1 to 9 across the three suits is a mixed straight, also worth 8.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Del 1 al 9 entre los tres palos es una escalera mixta, que también vale 8.</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth 6, so it needs 2 more from small patterns.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Un chow de cada palo, cada uno un número más alto que el anterior, son chows escalonados mixtos. Valen 6, así que faltan 2 de combinaciones menores.</translation>
    </message>
    <message>
        <source>You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind to be ready.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Tienes 234 de Caracteres, 345 de Círculos, y el 4 y el 5 de Bambú. Descarta el viento Este para tener la mano lista.</translation>
    </message>
    <message>
        <source>A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Un 3 o un 6 de Bambú completaría tu mano. ¿Cuál forma chows escalonados mixtos?</translation>
    </message>
    <message>
        <source>456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could not win on it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>456 va un número por encima de 345. Con el 3, un descarte solo daría 7 fan, y no podrías ganar con él.</translation>
    </message>
    <message>
        <source>Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 would spoil all simples, so discard it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Las combinaciones menores suman: todo chows, todo simples y mano oculta valen 2 fan cada una. Un 9 estropearía todo simples, así que descártalo.</translation>
    </message>
    <message>
        <source>Discard the Red dragon, and wait for the 6.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Descarta el dragón rojo y espera el 6.</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo. Choose Mahjong.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Ahí está el 6 de Bambú. Elige Mahjong.</translation>
    </message>
    <message>
        <source>12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, and the discarder pays the fan as well.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>12 fan: 6 por los chows escalonados y 6 por las tres combinaciones menores. Cada perdedor paga 8, y quien descartó paga además los fan.</translation>
    </message>
    <message>
        <source>Classical: every hand scores</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Clásico: todas las manos puntúan</translation>
    </message>
    <message>
        <source>Points, doubles, and how to gain from a hand that you lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Puntos, dobles y cómo sacar partido de una mano perdida.</translation>
    </message>
    <message>
        <source>In the classical game any complete hand wins, but all four hands are scored. Triplets earn points, and chows earn none. Each double then doubles the sum.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>En el juego clásico gana cualquier mano completa, pero se puntúan las cuatro. Los tríos dan puntos y los chows no. Luego, cada doble duplica la suma.</translation>
    </message>
    <message>
        <source>A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or dragons. Which of these earns the most?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Un trío vale más si está oculto, y más si es de unos, nueves, vientos o dragones. ¿Cuál de estos vale más?</translation>
    </message>
    <message>
        <source>Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Oculto, vale 8 puntos. Los cincos valen 4, y el chow, nada. Un pung pedido vale la mitad.</translation>
    </message>
    <message>
        <source>Your hand is far from complete, but its 9s and dragons score even if you lose. Discard the North wind.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>A tu mano le falta mucho, pero sus nueves y dragones puntúan aunque pierdas. Descarta el viento Norte.</translation>
    </message>
    <message>
        <source>A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>¡Un dragón rojo! Pídelo: un trío de dragones duplica toda tu puntuación, ganes o pierdas.</translation>
    </message>
    <message>
        <source>Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Ahora descarta el 1 de Bambú y conserva los dragones blancos: solo la pareja ya vale 2 puntos.</translation>
    </message>
    <message>
        <source>The South wind is not yours, nor the round's, so it would earn no double. Discard it.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>El viento Sur no es el tuyo ni el de la ronda, así que no daría ningún doble. Descártalo.</translation>
    </message>
    <message>
        <source>The player on your right has won, and everybody pays the winner. But your 14 points, doubled, make 28, and the other losers owe you the difference to theirs.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Ganó el jugador de tu derecha, y todos le pagan. Pero tus 14 puntos, duplicados, son 28, y los otros perdedores te deben la diferencia con los suyos.</translation>
    </message>
    <message>
        <source>East, the dealer, pays and receives double. As East with 28, what do you get from a loser who has 8?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Este, el repartidor, paga y cobra el doble. Si eres Este y tienes 28, ¿cuánto te paga un perdedor con 8?</translation>
    </message>
    <message>
        <source>40 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>40 puntos</translation>
    </message>
    <message>
        <source>20 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>20 puntos</translation>
    </message>
    <message>
        <source>56 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>56 puntos</translation>
    </message>
    <message>
        <source>The difference is 20, and East receives double.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>La diferencia es 20, y Este cobra el doble.</translation>
    </message>
    <message>
        <source>Sets and the pair</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Los grupos y la pareja</translation>
    </message>
    <message>
        <source>What a winning hand is made of.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>De qué se compone una mano ganadora.</translation>
    </message>
    <message>
        <source>To win, you need four sets of three tiles, and one pair. This is a winning hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Para ganar necesitas cuatro grupos de tres fichas y una pareja. Esta es una mano ganadora.</translation>
    </message>
    <message>
        <source>One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un tipo de grupo es el chow: tres números seguidos del mismo palo. ¿Cuál es un chow?</translation>
    </message>
    <message>
        <source>A chow has no gap and keeps to one suit. It never runs on from 9 to 1.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un chow no tiene huecos y es de un solo palo. Nunca pasa del 9 al 1.</translation>
    </message>
    <message>
        <source>The other kind is the pung: three tiles that are exactly alike. Which is a pung?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El otro tipo es el pung: tres fichas idénticas. ¿Cuál es un pung?</translation>
    </message>
    <message>
        <source>Winds and dragons have no numbers, so they make pungs and pairs, but never a chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Los vientos y los dragones no tienen número, así que forman pungs y parejas, pero nunca chows.</translation>
    </message>
    <message>
        <source>Your hand has one chow already. Choose any of its three tiles.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tu mano ya tiene un chow. Elige cualquiera de sus tres fichas.</translation>
    </message>
    <message>
        <source>A pair is two tiles alike. Choose a tile of your pair, not of your pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Una pareja son dos fichas iguales. Elige una ficha de tu pareja, no de tu pung.</translation>
    </message>
    <message>
        <source>Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tu 7 y tu 8 de Bambú son un grupo a medias: les falta una ficha. ¿Cuál lo completaría?</translation>
    </message>
    <message>
        <source>The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El 6 de Bambú forma 6, 7, 8. El 9 de Bambú también serviría.</translation>
    </message>
    <message>
        <source>A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Una ficha que no combina con nada sobra, y es la primera que se tira. Elige una.</translation>
    </message>
    <message>
        <source>Pung, chow, and when to pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pung, chow y cuándo pasar.</translation>
    </message>
    <message>
        <source>You need not draw every tile yourself: you may claim one that another player has just discarded, if it finishes a set. Begin by discarding the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>No tienes que robar todas tus fichas: puedes pedir la que otro acaba de descartar, si completa un grupo. Empieza descartando el viento Norte.</translation>
    </message>
    <message>
        <source>A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Descartan un dragón rojo, y tienes dos. Un pung se puede pedir a cualquiera. Elige Pung.</translation>
    </message>
    <message>
        <source>A claimed set is called a meld. It lies face up beside your hand and can no longer be changed. The claim took the place of your draw, so now discard the East wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El grupo que pides queda expuesto: se pone boca arriba junto a tu mano y ya no se puede cambiar. Pedir sustituye a robar, así que ahora descarta el viento Este.</translation>
    </message>
    <message>
        <source>The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, who plays just before you. Choose Chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>El 6 de Círculos va con tu 4 y tu 5. Un chow solo se puede pedir al jugador de tu izquierda, que juega justo antes que tú. Elige Chow.</translation>
    </message>
    <message>
        <source>That is three sets and a pair. Discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ya son tres grupos y una pareja. Descarta la ficha que sobra.</translation>
    </message>
    <message>
        <source>You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. Claim only what brings you nearer to a win: choose Pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Podrías pedir este 1 para un chow, pero tu 2, 3 y 4 ya son un grupo. Pide solo lo que te acerque a ganar: elige Pasar.</translation>
    </message>
    <message>
        <source>You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tu mano está lista y espera un 6 o un 9 de Bambú. ¿Qué descartas?</translation>
    </message>
    <message>
        <source>If two players want the same discard, a win comes first, then a pung, and a chow comes last.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Si dos jugadores quieren el mismo descarte, primero va quien gana, luego el pung y por último el chow.</translation>
    </message>
    <message>
        <source>Kongs</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Kongs</translation>
    </message>
    <message>
        <source>Three ways to make a set of four.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tres formas de hacer un grupo de cuatro.</translation>
    </message>
    <message>
        <source>Four tiles alike can be laid down as a kong, which counts as one set. You hold all four 5s of Circles. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Cuatro fichas iguales se pueden bajar como kong, que cuenta como un grupo. Tienes los cuatro cincos de Círculos. Elige Kong.</translation>
    </message>
    <message>
        <source>A kong uses one tile more than other sets, so you drew a replacement from the far end of the wall. This kong is called concealed, since you claimed none of it. Discard the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un kong usa una ficha más que los otros grupos, así que robaste un reemplazo del final del muro. Este kong se llama oculto, porque no pediste ninguna de sus fichas. Descarta el viento Norte.</translation>
    </message>
    <message>
        <source>The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La segunda forma: tienes tres ochos de Bambú y descartan el cuarto. Elige Kong.</translation>
    </message>
    <message>
        <source>This replacement, the Green dragon, is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Este reemplazo, el dragón verde, no sirve. Descártalo.</translation>
    </message>
    <message>
        <source>You hold two Red dragons, and here is a third. Claim it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Tienes dos dragones rojos, y aquí está el tercero. Pídelo.</translation>
    </message>
    <message>
        <source>Now discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ahora descarta la ficha que sobra.</translation>
    </message>
    <message>
        <source>The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. A player who needs that very tile to win may take it, which is called robbing the kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La tercera forma: robaste el cuarto dragón rojo y puedes añadirlo a tu pung. Elige Kong. Quien necesite justo esa ficha para ganar puede tomarla: eso es robar el kong.</translation>
    </message>
    <message>
        <source>Nobody robs it, and the replacement finishes your hand. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Nadie lo roba, y el reemplazo completa tu mano. Elige Mahjong.</translation>
    </message>
    <message>
        <source>With its kongs the hand has 17 tiles, but it is still four sets and a pair. In scoring, a pung and a kong are both called a triplet.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Con sus kongs la mano tiene 17 fichas, pero siguen siendo cuatro grupos y una pareja. Al puntuar, tanto el pung como el kong se llaman trío.</translation>
    </message>
    <message>
        <source>Hong Kong: three faan</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Hong Kong: tres faan</translation>
    </message>
    <message>
        <source>Why a complete hand may not win, and how to make one that does.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Por qué una mano completa puede no ganar, y cómo hacer una que gane.</translation>
    </message>
    <message>
        <source>Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a pair are not enough: they must make a pattern.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Con las reglas de Hong Kong, la mano se valora en faan y necesita 3 para ganar. No bastan cuatro grupos y una pareja: deben formar una combinación.</translation>
    </message>
    <message>
        <source>Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of these hands has one?</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Dos combinaciones valen 3 faan por sí solas: cuatro tríos, y un palo con honores. ¿Cuál de estas manos tiene una?</translation>
    </message>
    <message>
        <source>Every tile is a Circle, a wind or a dragon. That is one suit with honours.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Todas las fichas son Círculos, vientos o dragones. Eso es un palo con honores.</translation>
    </message>
    <message>
        <source>You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in the way, good as they look. Discard the 4.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Tienes ocho Círculos y dos parejas de honores. Solo estorban el 4 y el 5 de Caracteres, por buenos que parezcan. Descarta el 4.</translation>
    </message>
    <message>
        <source>A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. Keep to your plan, and discard the 6.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>El 6 de Caracteres habría formado un chow, pero un segundo palo te costaría los 3 faan. Sigue tu plan y descarta el 6.</translation>
    </message>
    <message>
        <source>A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind or the round's. Discard your last Character.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Un tercer dragón rojo. Un trío de dragones suma 1 faan, igual que uno de tu viento o del de la ronda. Descarta tu última ficha de Caracteres.</translation>
    </message>
    <message>
        <source>You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Tu mano está lista: ganas con un 3, un 6 o un 9 de Círculos. Descarta el viento Este.</translation>
    </message>
    <message>
        <source>The player on your left has discarded the 9 of Circles. Choose Mahjong.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>El jugador de tu izquierda descartó el 9 de Círculos. Elige Mahjong.</translation>
    </message>
    <message>
        <source>6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus tiles. Every faan raises the payment, and the discarder pays it all.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>6 faan: 3 por el palo, 1 por los dragones, 1 por la mano oculta y 1 por no tener fichas de bonificación. Cada faan aumenta el pago, y quien descartó lo paga todo.</translation>
    </message>
    <message>
        <source>Winds and flowers</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vientos y flores</translation>
    </message>
    <message>
        <source>Seats, rounds and bonus tiles in a full game.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Asientos, rondas y fichas de bonificación en una partida completa.</translation>
    </message>
    <message>
        <source>In a full game each seat has a wind. The dealer is East, and South, West and North follow in turn. The player on your left deals, and you are next. Which is your wind?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>En una partida completa, cada asiento tiene un viento. Quien reparte es Este, y siguen Sur, Oeste y Norte. Reparte el jugador de tu izquierda, y luego vas tú. ¿Cuál es tu viento?</translation>
    </message>
    <message>
        <source>You are South. When the deal passes to the right, every seat's wind changes with it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Eres Sur. Cuando el reparto pasa a la derecha, cambia el viento de todos los asientos.</translation>
    </message>
    <message>
        <source>When everybody has dealt, a round is over. The four rounds are named after the winds too, and this is the East round. A pung of your own wind or of the round's doubles your score.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Cuando todos han repartido, acaba una ronda. Las cuatro rondas también llevan nombre de viento, y esta es la ronda Este. Un pung de tu viento o del de la ronda duplica tu puntuación.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. You have just drawn one. It was laid out for you, and replaced from the far end of the wall.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Las flores y las estaciones son fichas de bonificación: no forman grupos, pero cada una suma 4 puntos al ganar. Acabas de robar una. Se apartó sola y se reemplazó con una del final del muro.</translation>
    </message>
    <message>
        <source>North is neither your wind nor the round's, so it is worth little to you. Discard it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>El Norte no es tu viento ni el de la ronda, así que te vale de poco. Descártalo.</translation>
    </message>
    <message>
        <source>Here is your own wind, and you hold two of them. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Aquí está tu propio viento, y tienes dos. Pídelo.</translation>
    </message>
    <message>
        <source>Discard your last spare tile.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Descarta la última ficha que sobra.</translation>
    </message>
    <message>
        <source>This tile finishes your hand.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Esta ficha completa tu mano.</translation>
    </message>
    <message>
        <source>Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, and the dealer pays and receives double. The highest score after the last round wins.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Tu viento duplicó los 28 puntos: 56. En una partida de cuatro rondas, todos los perdedores pagan a quien gana, y el repartidor paga y cobra el doble. Gana quien tenga más puntos tras la última ronda.</translation>
    </message>
    <message>
        <source>Scoring a hand</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Puntuar una mano</translation>
    </message>
    <message>
        <source>Points first, then doubles.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Primero los puntos, luego los dobles.</translation>
    </message>
    <message>
        <source>A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s, 9s, winds and dragons, which are called majors, and doubled again if you claimed none of it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ganar da 20 puntos. Los chows no suman, pero un pung suma 2. Eso se duplica con unos, nueves, vientos y dragones, las fichas mayores, y otra vez si no pediste ninguna de sus fichas.</translation>
    </message>
    <message>
        <source>You were dealt this pung of 9s, so it is concealed. What does it add?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Este pung de nueves te tocó en el reparto, así que está oculto. ¿Cuánto suma?</translation>
    </message>
    <message>
        <source>2 for a pung, doubled for a major, and doubled again for being concealed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>2 por el pung, el doble por ser de mayores y otra vez el doble por estar oculto.</translation>
    </message>
    <message>
        <source>Some patterns double the whole score. A pung of dragons is one, so keep those two and discard a wind.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Algunas combinaciones duplican toda la puntuación. Un pung de dragones es una de ellas, así que conserva esos dos y descarta un viento.</translation>
    </message>
    <message>
        <source>There is your double. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ahí está tu doble. Pídelo.</translation>
    </message>
    <message>
        <source>You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for the dragons. The dragons also give one double. What is the total?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>¡Robaste tu ficha ganadora! Eso suma 2 puntos a los 20 por ganar, los 8 de los nueves y los 4 de los dragones. Los dragones dan además un doble. ¿Cuál es el total?</translation>
    </message>
    <message>
        <source>34 points, doubled once, are 68. A second double would make 136.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>34 puntos, duplicados una vez, son 68. Un segundo doble daría 136.</translation>
    </message>
    <message>
        <source>Choose Mahjong, and check the sum on the score sheet.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Elige Mahjong y comprueba la suma en la hoja de puntos.</translation>
    </message>
    <message>
        <source>The game always adds up for you. How to Play, in the Help menu, lists every pattern with an example.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>El juego siempre suma por ti. «Cómo jugar», en el menú Ayuda, muestra cada combinación con un ejemplo.</translation>
    </message>
    <message>
        <source>Good waits</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Buenas esperas</translation>
    </message>
    <message>
        <source>Wait for many tiles, not for few.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Espera muchas fichas, no pocas.</translation>
    </message>
    <message>
        <source>The tiles that would finish your hand are its wait. Which part-set can be finished by two different tiles?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Las fichas que completarían tu mano son su espera. ¿Qué grupo a medias se puede completar con dos fichas distintas?</translation>
    </message>
    <message>
        <source>5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Al 5 y al 6 les sirve un 4 o un 7: hasta ocho fichas. Los demás solo pueden contar con cuatro.</translation>
    </message>
    <message>
        <source>With three sets made, these two pairs are left. What would finish the hand?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Con tres grupos hechos, quedan estas dos parejas. ¿Qué completaría la mano?</translation>
    </message>
    <message>
        <source>Either pair can become a pung, and the other stays as the pair. Only two of each are left.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Cualquiera de las dos puede convertirse en pung, y la otra queda como pareja. Solo quedan dos fichas de cada una.</translation>
    </message>
    <message>
        <source>The guide has grouped your hand, and does this counting for you. Point at a tile, or move to it with the arrow keys, to see below what would help without it. In your own games, Guide on the toolbar shows it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>La guía ha agrupado tu mano y cuenta por ti. Señala una ficha, o ve a ella con las flechas, para ver abajo qué te serviría sin ella. En tus partidas, se muestra con Guía, en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Two of your discards make the hand ready. Find the one that leaves the better wait.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dos descartes dejan tu mano lista. Busca el que deja la mejor espera.</translation>
    </message>
    <message>
        <source>The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>El 7 de Bambú gana. Esperando con el 3 y el 5, se te habría escapado.</translation>
    </message>
    <message>
        <source>A hand worth winning</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Una mano que valga la pena</translation>
    </message>
    <message>
        <source>Doubles that cost little speed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dobles que apenas te frenan.</translation>
    </message>
    <message>
        <source>The tiles from 2 to 8 are called simples. A hand of nothing else earns a double.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Las fichas del 2 al 8 se llaman simples. Una mano solo de simples da un doble.</translation>
    </message>
    <message>
        <source>Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. Discard so that the hand is worth more.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>A tu 6, 7, 8 y 9 de Círculos les sobra una ficha, de cualquiera de los extremos. Descarta de modo que la mano valga más.</translation>
    </message>
    <message>
        <source>You claimed nothing on the way, which adds 10 points. Choose Mahjong.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>No pediste ninguna ficha, lo que suma 10 puntos. Elige Mahjong.</translation>
    </message>
    <message>
        <source>The same wait, and twice the score: 60 in place of 30.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>La misma espera y el doble de puntos: 60 en vez de 30.</translation>
    </message>
    <message>
        <source>One suit with honours earns a double, and one suit alone earns four: sixteen times the points.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Un palo con honores da un doble, y un solo palo da cuatro: dieciséis veces los puntos.</translation>
    </message>
    <message>
        <source>Look at this new hand. Choose a tile of the suit that it should collect.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Mira esta nueva mano. Elige una ficha del palo que debería reunir.</translation>
    </message>
    <message>
        <source>Discard a tile that such a hand cannot use.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Descarta una ficha que no sirva para esa mano.</translation>
    </message>
    <message>
        <source>Follow a suit only when the deal hands it to you, with nine or ten tiles of it. Most hands are won by whoever is quickest, and a slow hand that loses scores nothing.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ve a por un palo solo si el reparto te da nueve o diez fichas de él. Casi siempre gana el más rápido, y una mano lenta que pierde no puntúa.</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>See a win coming, and do not give it away.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ve venir una victoria y no la regales.</translation>
    </message>
    <message>
        <source>Under many rules, as in this hand, whoever discards the winning tile pays for everybody. The player on your right has three melds and may be ready, while your hand is far from it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Con muchas reglas, como en esta mano, quien descarta la ficha ganadora paga por todos. El jugador de tu derecha tiene tres grupos expuestos y quizá la mano lista; a la tuya le falta mucho.</translation>
    </message>
    <message>
        <source>These are that player's melds, and the discards have no Circles. Which tile is the most dangerous?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Estos son sus grupos expuestos, y en sus descartes no hay Círculos. ¿Qué ficha es la más peligrosa?</translation>
    </message>
    <message>
        <source>The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Los grupos apuntan a Círculos con honores, y una ficha central encaja en más esperas que un 1 o un 9.</translation>
    </message>
    <message>
        <source>Give up on winning, and discard a tile that this player has discarded too: it is unlikely to be wanted now. The guide shows over each tile its chance of giving away a win.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Renuncia a ganar y descarta una ficha que ese jugador también haya descartado: es poco probable que la quiera ahora. La guía muestra sobre cada ficha el riesgo de regalar la victoria.</translation>
    </message>
    <message>
        <source>Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost you the same. Press on when your hand is ready or valuable, and play safe when it is not.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Otro jugador tiró el 3 de Círculos y le toca pagar. Tu 3 o tu 6 te habrían costado lo mismo. Ataca si tu mano está lista o vale mucho; si no, juega sobre seguro.</translation>
    </message>
    <message>
        <source>A hand of your own</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Tu propia mano</translation>
    </message>
    <message>
        <source>Play a hand of Four rounds to its end.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Juega hasta el final una mano de Cuatro rondas.</translation>
    </message>
    <message>
        <source>Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard spares. If you are unsure, Hint on the toolbar gives a move and its reason.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ahora decides tú, y los demás juegan a ganar. Conserva los grupos, enteros o a medias, y descarta lo que sobre. Si dudas, Pista, en la barra de herramientas, te da una jugada y su motivo.</translation>
    </message>
    <message>
        <source>Won or lost, that was a real hand: even good players win only about one in four. After your own games, Review shows what you could have done better.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ganada o perdida, fue una mano de verdad: hasta los buenos jugadores ganan solo una de cada cuatro. Tras tus partidas, «Repasar» muestra qué podrías haber hecho mejor.</translation>
    </message>
    <message>
        <source>Yaku and dora</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Yaku y dora</translation>
    </message>
    <message>
        <source>A complete hand wins only if it has a pattern that counts.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Una mano completa solo gana si tiene una combinación válida.</translation>
    </message>
    <message>
        <source>In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a list of patterns. Choose yours early, before you claim any tile.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>En Riichi no bastan cuatro grupos y una pareja. Para ganar también hace falta un yaku: una combinación de una lista. Elige el tuyo pronto, antes de pedir ninguna ficha.</translation>
    </message>
    <message>
        <source>The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and discard the lone East wind.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El yaku más fácil es un pung de dragones, y tienes dos dragones verdes. Consérvalos y descarta el viento Este suelto.</translation>
    </message>
    <message>
        <source>There is the third Green dragon. Claim the pung, and your yaku is certain.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ahí está el tercer dragón verde. Pide el pung y tendrás el yaku asegurado.</translation>
    </message>
    <message>
        <source>Now any sets will do for the rest. Discard the lone 9 of Characters.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Para el resto ya vale cualquier grupo. Descarta el 9 de Caracteres suelto.</translation>
    </message>
    <message>
        <source>One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that comes next after it is the dora, and each one adds a han to a win. Choose your dora.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Una ficha del muro está boca arriba: el indicador, aquí el 2 de Caracteres. La que le sigue es el dora, y cada dora suma un han al ganar. Elige tu dora.</translation>
    </message>
    <message>
        <source>You drew a pair of nines. Discard the 1 of Circles, and you are ready.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Has formado una pareja de nueves. Descarta el 1 de Círculos y tendrás la mano lista.</translation>
    </message>
    <message>
        <source>That is your 3 of Bamboo. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ese es tu 3 de Bambú. Gana con él.</translation>
    </message>
    <message>
        <source>One han for the dragons and one for the dora. Each han doubles the score. A dora is no yaku, though: without the dragons this hand could not have won.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Un han por los dragones y otro por el dora. Cada han duplica los puntos. Pero un dora no es un yaku: sin los dragones, esta mano no habría podido ganar.</translation>
    </message>
    <message>
        <source>The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would spoil it?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El yaku más común es Todo simples: solo fichas del 2 al 8. ¿Cuál de estos grupos lo estropearía?</translation>
    </message>
    <message>
        <source>One 9 is enough to spoil it. So is a 1, a wind or a dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Basta un 9 para estropearlo. También un 1, un viento o un dragón.</translation>
    </message>
    <message>
        <source>Only two of your tiles are not simples. Discard the wind first.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Solo dos de tus fichas no son simples. Descarta primero el viento.</translation>
    </message>
    <message>
        <source>All simples counts in an open hand too, so you may claim. Take this five for a chow. It is a red five, which adds a han as a dora does.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Todo simples vale también con la mano abierta, así que puedes pedir. Toma este cinco para un chow. Es un cinco rojo, que suma un han, como un dora.</translation>
    </message>
    <message>
        <source>Discard the tile that stands between you and your yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Descarta la ficha que te separa de tu yaku.</translation>
    </message>
    <message>
        <source>Every tile is a simple, and so is this one. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Todas tus fichas son simples, y esta también. Gana con ella.</translation>
    </message>
    <message>
        <source>Before you claim, always ask which yaku the hand will have. The guide warns you when it sees none, and How to Play lists them all.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Antes de pedir, pregúntate siempre qué yaku tendrá la mano. La guía te avisa si no ve ninguno, y en «Cómo jugar» están todos.</translation>
    </message>
    <message>
        <source>Declaring riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Declarar riichi</translation>
    </message>
    <message>
        <source>Bet 1,000 points on a concealed hand, and give it a yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Apuesta 1000 puntos por una mano oculta y dale un yaku.</translation>
    </message>
    <message>
        <source>Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. You have claimed nothing, so you can give it one by declaring riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Sin el viento Este, esta mano está lista y espera el 3 de Bambú, pero no tiene yaku. Como no has pedido nada, puedes darle uno declarando riichi.</translation>
    </message>
    <message>
        <source>Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El riichi cuesta un depósito de 1000 puntos, que se lleva el próximo ganador. ¿Qué más cuesta?</translation>
    </message>
    <message>
        <source>I can no longer change my hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ya no puedo cambiar mi mano</translation>
    </message>
    <message>
        <source>I must show my tiles</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Debo mostrar mis fichas</translation>
    </message>
    <message>
        <source>I can no longer win on a discard</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ya no puedo ganar con un descarte</translation>
    </message>
    <message>
        <source>From then on you discard every tile that you draw and cannot win with, however dangerous.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Desde entonces descartas toda ficha que robes y no te haga ganar, por peligrosa que sea.</translation>
    </message>
    <message>
        <source>Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see when you declared.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Declara riichi y descarta el viento Este. Quedará de lado, para que todos vean cuándo declaraste.</translation>
    </message>
    <message>
        <source>You have drawn the 3 of Bamboo at once. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Has robado el 3 de Bambú a la primera. Gana con él.</translation>
    </message>
    <message>
        <source>Riichi is one han, drawing the tile yourself another, and winning within one turn a third. Riichi also turns up a hidden indicator, which has made dora of your pair of nines.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El riichi es un han; robar tú la ficha, otro; y ganar en una vuelta, un tercero. El riichi también destapa un indicador oculto, que ha convertido en dora tu pareja de nueves.</translation>
    </message>
    <message>
        <source>Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on two kinds of tile is best.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Juega esta mano hasta el final. No pidas chows ni pungs, y declara riichi cuando esté lista. Lo mejor es esperar dos tipos de ficha.</translation>
    </message>
    <message>
        <source>Riichi is usually right for a ready hand with a good wait. It is less so with few winning tiles left, or when another player has declared before you.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El riichi suele convenir con una mano lista y una buena espera. Conviene menos si quedan pocas fichas ganadoras o si otro ha declarado antes.</translation>
    </message>
    <message>
        <source>Furiten</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Furiten</translation>
    </message>
    <message>
        <source>When a ready hand may not win on a discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Cuando una mano lista no puede ganar con un descarte.</translation>
    </message>
    <message>
        <source>You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East wind, and you are waiting for the 2 or the 5 of Bamboo.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Empezaste descartando el 2 de Bambú, y ahora has robado el 3. Descarta el viento Este y esperarás el 2 o el 5 de Bambú.</translation>
    </message>
    <message>
        <source>The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El jugador de tu derecha descartó el 5 de Bambú, y no pudiste ganar con él. ¿Por qué?</translation>
    </message>
    <message>
        <source>I have discarded the 2 of Bamboo</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>He descartado el 2 de Bambú</translation>
    </message>
    <message>
        <source>My hand has no yaku</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Mi mano no tiene yaku</translation>
    </message>
    <message>
        <source>I have not declared riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>No he declarado riichi</translation>
    </message>
    <message>
        <source>This is furiten. While any one of your winning tiles is among your own discards, you can win on nobody's discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Esto es el furiten. Mientras alguna de tus fichas ganadoras esté entre tus descartes, no puedes ganar con el descarte de nadie.</translation>
    </message>
    <message>
        <source>You could escape by changing the wait. Or keep it, and discard the Green dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Podrías librarte cambiando la espera. O mantenla y descarta el dragón verde.</translation>
    </message>
    <message>
        <source>A furiten hand may still win with a tile that it draws. Win now.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Una mano en furiten aún puede ganar con una ficha robada. Gana ahora.</translation>
    </message>
    <message>
        <source>The same hand, and this time no 2 is among your discards. You could win on this tile. Pass instead, to see what happens.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>La misma mano, pero esta vez no hay ningún 2 entre tus descartes. Podrías ganar con esta ficha. Pasa, para ver qué ocurre.</translation>
    </message>
    <message>
        <source>The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you furiten until your own turn. Discard the Red dragon, and that is over.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Después salió el 5 de Bambú, y no pudiste tomarlo. Dejar pasar una ficha ganadora te pone en furiten hasta tu turno. Descarta el dragón rojo y se acabará.</translation>
    </message>
    <message>
        <source>Now you may win on a discard again.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ya puedes volver a ganar con un descarte.</translation>
    </message>
    <message>
        <source>Suppose that you had declared riichi before you passed. How long would the furiten last?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Imagina que hubieras declarado riichi antes de pasar. ¿Cuánto duraría el furiten?</translation>
    </message>
    <message>
        <source>For the rest of the hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El resto de la mano</translation>
    </message>
    <message>
        <source>Until my next turn</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Hasta mi próximo turno</translation>
    </message>
    <message>
        <source>There would be none</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>No habría furiten</translation>
    </message>
    <message>
        <source>After riichi there is no way back: only a tile that you draw can win.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Tras el riichi no hay vuelta atrás: solo puedes ganar con una ficha que robes.</translation>
    </message>
    <message>
        <source>Folding</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Give up a poor hand, and find the safe tiles against a riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Renuncia a una mala mano y busca las fichas seguras ante un riichi.</translation>
    </message>
    <message>
        <source>The player on your left has declared riichi, and your hand is far from ready. Whoever discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>El jugador de tu izquierda declaró riichi, y a tu mano le falta mucho. Quien descarta la ficha ganadora lo paga todo. Así que retírate: olvídate de ganar y descarta fichas seguras.</translation>
    </message>
    <message>
        <source>Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that player's discards, and discard a tile that is sure to be safe.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Por el furiten, nadie puede ganar con un tipo de ficha que haya descartado. Mira los descartes de ese jugador y descarta una ficha del todo segura.</translation>
    </message>
    <message>
        <source>Every tile that anyone has discarded since the riichi is safe too, for it was let go. You hold one of those. Discard it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>También es segura toda ficha que alguien haya descartado desde el riichi, pues se dejó pasar. Tienes una de esas. Descártala.</translation>
    </message>
    <message>
        <source>No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The 4 of Circles is among that player's discards. Which tile does that make safer?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>No quedan fichas del todo seguras. Casi todos los riichi esperan a dos lados, como este 2 y 3 esperan un 1 o un 4. El 4 de Círculos está entre sus descartes. ¿Qué ficha resulta así más segura?</translation>
    </message>
    <message>
        <source>A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not safe: a wait for a pair or a pung could still win on it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Una espera a dos lados del 1 estaría en furiten por el 4. Esto se llama suji. Es más segura, pero no del todo: una espera de pareja o de pung aún podría ganar con ella.</translation>
    </message>
    <message>
        <source>Discard the 1 of Circles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Descarta el 1 de Círculos.</translation>
    </message>
    <message>
        <source>Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. In your own games the guide marks the safe tiles against a riichi, and says why.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Otro descartó el 8 de Bambú y le toca pagar. Tú también tenías uno y no has perdido nada. En tus partidas, la guía marca las fichas seguras ante un riichi y explica por qué.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Línea {line}: {cause}</translation>
    </message>
    <message>
        <source>"{key}" is missing or wrong.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>«{key}» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>Some tiles are hidden. Only a log that shows all four hands can be read.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Hay fichas ocultas. Solo se puede leer un registro que muestre las cuatro manos.</translation>
    </message>
    <message>
        <source>The gzipped file is damaged.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>El archivo gzip está dañado.</translation>
    </message>
    <message>
        <source>The log is larger than {limit} MB when unpacked.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>El registro supera los {limit} MB al descomprimirlo.</translation>
    </message>
    <message>
        <source>A log has at most {count} events.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Un registro tiene como máximo {count} eventos.</translation>
    </message>
    <message>
        <source>This is not an mjai event, which is one JSON object on a line.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Esto no es un evento mjai, que es un objeto JSON en una línea.</translation>
    </message>
    <message>
        <source>The hand is already over.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La mano ya terminó.</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Es el turno de otro jugador.</translation>
    </message>
    <message>
        <source>The player has not drawn a tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>El jugador no ha robado ficha.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>El jugador no tiene esa ficha.</translation>
    </message>
    <message>
        <source>Only a discard may follow a chow or pung.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Tras un chow o un pung solo se puede descartar.</translation>
    </message>
    <message>
        <source>That tile can be claimed only to win.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Esa ficha solo se puede pedir para ganar.</translation>
    </message>
    <message>
        <source>The hand is not complete.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La mano no está completa.</translation>
    </message>
    <message>
        <source>The player does not hold the tiles for that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>El jugador no tiene las fichas para ese grupo.</translation>
    </message>
    <message>
        <source>Only the next player may claim a chow.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Solo el siguiente jugador puede pedir un chow.</translation>
    </message>
    <message>
        <source>The wall has no tile left to replace a kong.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>En el muro no quedan fichas de reemplazo para un kong.</translation>
    </message>
    <message>
        <source>That tile is not on offer from that player.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Ese jugador no ofrece esa ficha.</translation>
    </message>
    <message>
        <source>The hand ends, and the log has not given a kong's indicator.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La mano termina sin que el registro dé el indicador de un kong.</translation>
    </message>
    <message>
        <source>Those tiles do not make that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Esas fichas no forman ese grupo.</translation>
    </message>
    <message>
        <source>The log ends the hand in a draw, but no rule ends it here.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>El registro da la mano por nula, pero ninguna regla la termina aquí.</translation>
    </message>
    <message>
        <source>Line {line}: "{event}" by player {player} is against the rules. {cause}</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Línea {line}: «{event}» del jugador {player} va contra las reglas. {cause}</translation>
    </message>
    <message>
        <source>This is a game for three players. Only games for four can be read.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Esta partida es de tres jugadores. Solo se pueden leer partidas de cuatro.</translation>
    </message>
    <message>
        <source>A game has at most {count} hands.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Una partida tiene como máximo {count} manos.</translation>
    </message>
    <message>
        <source>The hand stops here with neither a win nor a draw.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>La mano se corta aquí, sin victoria ni mano nula.</translation>
    </message>
    <message>
        <source>There is no finished hand of an mjai log in this file.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Este archivo no tiene ninguna mano terminada de un registro mjai.</translation>
    </message>
    <message>
        <source>This move is outside any hand.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Esta jugada no pertenece a ninguna mano.</translation>
    </message>
    <message>
        <source>A second game starts here. Give each game a file of its own.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Aquí empieza otra partida. Pon cada partida en su propio archivo.</translation>
    </message>
    <message>
        <source>There is one {tile} more than the set has.</source>
        <extracomment>games/table/mjai/walls.py</extracomment>
        <translation>Hay una ficha {tile} más de las que tiene el juego.</translation>
    </message>
    <message>
        <source>There is no tile {typed}.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>No existe la ficha {typed}.</translation>
    </message>
    <message>
        <source>This needs four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Esto requiere cuatro jugadores.</translation>
    </message>
    <message>
        <source>Seat four</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Sentar a cuatro</translation>
    </message>
    <message>
        <source>Wind rounds set the length, and need four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Las rondas de viento fijan la duración y requieren cuatro jugadores.</translation>
    </message>
    <message>
        <source>Play a number of hands</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Jugar un número de manos</translation>
    </message>
    <message>
        <source>An evening holds at most {limit} lines.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Una velada admite como máximo {limit} líneas.</translation>
    </message>
    <message>
        <source>Hand {number} would no longer be possible. {cause}</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>La mano {number} dejaría de ser posible. {cause}</translation>
    </message>
    <message>
        <source>This evening's record is damaged.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>El registro de esta velada está dañado.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Un nombre tiene como máximo {limit} caracteres.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Dos jugadores tienen el mismo nombre.</translation>
    </message>
    <message>
        <source>Say who won, or that nobody did.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indica quién ganó, o que no ganó nadie.</translation>
    </message>
    <message>
        <source>A hand cannot end in this kind of draw here.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Aquí una mano no puede quedar nula de esta forma.</translation>
    </message>
    <message>
        <source>Say who earned the prize for this draw.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indica quién se llevó el premio de esta mano nula.</translation>
    </message>
    <message>
        <source>This hand names a seat that is not at the table.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Esta mano menciona un asiento que no está en la mesa.</translation>
    </message>
    <message>
        <source>Nobody wins from themselves. Choose the wall for a self-drawn win.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nadie gana con su propio descarte. Si robó la ficha, elige el muro.</translation>
    </message>
    <message>
        <source>These rules do not let so many win on one tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Con estas reglas no pueden ganar tantos con una misma ficha.</translation>
    </message>
    <message>
        <source>Being ready does not count under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Con estas reglas no cuenta tener la mano lista.</translation>
    </message>
    <message>
        <source>A penalty is at most {limit}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>La penalización máxima es {limit}.</translation>
    </message>
    <message>
        <source>The winner's hand needs its winning tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>A la mano ganadora le falta su ficha ganadora.</translation>
    </message>
    <message>
        <source>This hand is complete, but worth too little to win with.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Esta mano está completa, pero vale demasiado poco para ganar.</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Una mano que no ganó tiene 13 fichas.</translation>
    </message>
    <message>
        <source>Give the hand's value, or its tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indica el valor de la mano o sus fichas.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules: values run from {lowest} to {highest}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Con estas reglas ninguna mano vale {value}: los valores van de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Con estas reglas ninguna mano vale {value}.</translation>
    </message>
    <message>
        <source>The line has more than {limit} characters.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>La línea tiene más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>Begin with the name of one player. "{word}" is not one.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Empieza por el nombre de un jugador. «{word}» no lo es.</translation>
    </message>
    <message>
        <source>Say which player the winning tile came from.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Indica qué jugador dio la ficha ganadora.</translation>
    </message>
    <message>
        <source>Two winners share one discard, from one player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Dos ganadores comparten un descarte, de un mismo jugador.</translation>
    </message>
    <message>
        <source>A self-drawn tile comes from no player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Una ficha del muro no viene de ningún jugador.</translation>
    </message>
    <message>
        <source>The hand is worth too little to win with.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>La mano vale demasiado poco para ganar.</translation>
    </message>
    <message>
        <source>With the other three face up</source>
        <extracomment>games/table/rules/chinese_official/conditions.py</extracomment>
        <translation>Con las otras tres a la vista</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro vientos grandes</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tres dragones grandes</translation>
    </message>
    <message>
        <source>Seven shifted pairs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Siete parejas escalonadas</translation>
    </message>
    <message>
        <source>Pairs of seven numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Parejas de siete números seguidos, del mismo palo.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Todo terminales</translation>
    </message>
    <message>
        <source>All honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Todo honores</translation>
    </message>
    <message>
        <source>Four concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro pungs ocultos</translation>
    </message>
    <message>
        <source>Pure terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows terminales puros</translation>
    </message>
    <message>
        <source>In one suit: 123 twice, 789 twice and a pair of 5s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Del mismo palo: dos veces 123, dos veces 789 y una pareja de cincos.</translation>
    </message>
    <message>
        <source>Quadruple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuádruple chow</translation>
    </message>
    <message>
        <source>The same chow four times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>El mismo chow cuatro veces, del mismo palo.</translation>
    </message>
    <message>
        <source>Four pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro pungs escalonados puros</translation>
    </message>
    <message>
        <source>Triplets of four numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tríos de cuatro números seguidos, del mismo palo.</translation>
    </message>
    <message>
        <source>Four pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro chows escalonados puros</translation>
    </message>
    <message>
        <source>Four chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro chows del mismo palo que suben de uno en uno o de dos en dos.</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tres kongs</translation>
    </message>
    <message>
        <source>Melded or concealed.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Expuestos u ocultos.</translation>
    </message>
    <message>
        <source>All terminals and honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Todo terminales y honores</translation>
    </message>
    <message>
        <source>Nothing is claimed before the winning tile. Four alike may be two pairs.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>No se pide nada antes de la ficha ganadora. Cuatro iguales pueden ser dos parejas.</translation>
    </message>
    <message>
        <source>Greater honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Grandes honores y fichas tejidas</translation>
    </message>
    <message>
        <source>All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Los siete honores y siete fichas sueltas de 147, 258 y 369, cada serie de un palo distinto.</translation>
    </message>
    <message>
        <source>All even pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Todo pungs pares</translation>
    </message>
    <message>
        <source>Four triplets and a pair, all of 2s, 4s, 6s and 8s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro tríos y una pareja, solo de 2, 4, 6 y 8.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Color puro</translation>
    </message>
    <message>
        <source>Pure triple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Triple chow puro</translation>
    </message>
    <message>
        <source>The same chow three times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>El mismo chow tres veces, del mismo palo.</translation>
    </message>
    <message>
        <source>Pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pungs escalonados puros</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tríos de tres números seguidos, del mismo palo.</translation>
    </message>
    <message>
        <source>Only 7s, 8s and 9s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Solo 7, 8 y 9.</translation>
    </message>
    <message>
        <source>Middle tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Fichas centrales</translation>
    </message>
    <message>
        <source>Only 4s, 5s and 6s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Solo 4, 5 y 6.</translation>
    </message>
    <message>
        <source>Lower tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Fichas bajas</translation>
    </message>
    <message>
        <source>Only 1s, 2s and 3s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Solo 1, 2 y 3.</translation>
    </message>
    <message>
        <source>Pure straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Escalera pura</translation>
    </message>
    <message>
        <source>Three-suited terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows terminales de tres palos</translation>
    </message>
    <message>
        <source>123 and 789 in each of two suits, and a pair of 5s in the third.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>123 y 789 en cada uno de dos palos, y una pareja de cincos del tercero.</translation>
    </message>
    <message>
        <source>Pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chows escalonados puros</translation>
    </message>
    <message>
        <source>Three chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tres chows del mismo palo que suben de uno en uno o de dos en dos.</translation>
    </message>
    <message>
        <source>All fives</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Todo cincos</translation>
    </message>
    <message>
        <source>Each set and the pair has a 5.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Hay un 5 en cada grupo y en la pareja.</translation>
    </message>
    <message>
        <source>Triple pung</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Triple pung</translation>
    </message>
    <message>
        <source>Triplets of the same number in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tríos del mismo número en los tres palos.</translation>
    </message>
    <message>
        <source>Three concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tres pungs ocultos</translation>
    </message>
    <message>
        <source>Lesser honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Pequeños honores y fichas tejidas</translation>
    </message>
    <message>
        <source>Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Catorce fichas sueltas de entre los honores y 147, 258 y 369, cada serie de un palo distinto.</translation>
    </message>
    <message>
        <source>Knitted straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Escalera tejida</translation>
    </message>
    <message>
        <source>147, 258 and 369, each in its own suit, stand for three chows.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>147, 258 y 369, cada serie de un palo distinto, valen por tres chows.</translation>
    </message>
    <message>
        <source>Upper four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro superiores</translation>
    </message>
    <message>
        <source>Only the numbers 6 to 9.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Solo números del 6 al 9.</translation>
    </message>
    <message>
        <source>Lower four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cuatro inferiores</translation>
    </message>
    <message>
        <source>Only the numbers 1 to 4.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Solo números del 1 al 4.</translation>
    </message>
    <message>
        <source>Big three winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tres vientos grandes</translation>
    </message>
    <message>
        <source>Triplets of three winds.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tríos de tres vientos.</translation>
    </message>
    <message>
        <source>Mixed straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Escalera mixta</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Los chows 123, 456 y 789, cada uno de un palo distinto.</translation>
    </message>
    <message>
        <source>Reversible tiles</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Fichas reversibles</translation>
    </message>
    <message>
        <source>Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Solo fichas que se ven igual del revés: 1234589 de Círculos, 245689 de Bambú y el dragón blanco.</translation>
    </message>
    <message>
        <source>Mixed triple chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Triple chow mixto</translation>
    </message>
    <message>
        <source>The same chow in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>El mismo chow en los tres palos.</translation>
    </message>
    <message>
        <source>Mixed shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pungs escalonados mixtos</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tríos de tres números seguidos, cada uno de un palo distinto.</translation>
    </message>
    <message>
        <source>Chicken hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mano de pollo</translation>
    </message>
    <message>
        <source>A complete hand that earns no other fan, flowers aside.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Una mano completa sin ningún otro fan, aparte de las flores.</translation>
    </message>
    <message>
        <source>Last tile draw</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Última ficha del muro</translation>
    </message>
    <message>
        <source>Last tile claim</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Último descarte</translation>
    </message>
    <message>
        <source>Out with replacement tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Con ficha de reemplazo</translation>
    </message>
    <message>
        <source>Robbing the kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Robar el kong</translation>
    </message>
    <message>
        <source>Two concealed kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos kongs ocultos</translation>
    </message>
    <message>
        <source>Two kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos kongs hechos sin pedir fichas.</translation>
    </message>
    <message>
        <source>All pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Todo pungs</translation>
    </message>
    <message>
        <source>Half flush</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Medio color</translation>
    </message>
    <message>
        <source>Mixed shifted chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chows escalonados mixtos</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un chow de cada palo, subiendo de uno en uno.</translation>
    </message>
    <message>
        <source>All types</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>All three suits, a wind and a dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Los tres palos, un viento y un dragón.</translation>
    </message>
    <message>
        <source>Melded hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mano expuesta</translation>
    </message>
    <message>
        <source>Four claimed sets, and the pair finished with a discard.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Cuatro grupos pedidos, y la pareja completada con un descarte.</translation>
    </message>
    <message>
        <source>Two dragon pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos pungs de dragones</translation>
    </message>
    <message>
        <source>Triplets of two dragons.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tríos de dos dragones.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mano exterior</translation>
    </message>
    <message>
        <source>Fully concealed hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Mano totalmente oculta</translation>
    </message>
    <message>
        <source>Self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Con ficha del muro y sin pedir nada.</translation>
    </message>
    <message>
        <source>Two melded kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos kongs expuestos</translation>
    </message>
    <message>
        <source>If one of the two is concealed, it adds its own fan.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Si uno de los dos está oculto, suma su propio fan.</translation>
    </message>
    <message>
        <source>Last tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Última ficha</translation>
    </message>
    <message>
        <source>The other three of the winning tile lie face up, in discards or melds.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Las otras tres copias de la ficha ganadora están a la vista, en descartes o grupos expuestos.</translation>
    </message>
    <message>
        <source>Dragon pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung de dragones</translation>
    </message>
    <message>
        <source>Prevalent wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Viento de ronda</translation>
    </message>
    <message>
        <source>A triplet of the wind that names the round.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un trío del viento que da nombre a la ronda.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Viento propio</translation>
    </message>
    <message>
        <source>A triplet of your own wind; the dealer is East.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un trío de tu viento; el repartidor es Este.</translation>
    </message>
    <message>
        <source>All chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Todo chows</translation>
    </message>
    <message>
        <source>Four chows, and a pair that is not of honours.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Cuatro chows y una pareja que no sea de honores.</translation>
    </message>
    <message>
        <source>Tile hog</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Acaparar fichas</translation>
    </message>
    <message>
        <source>All four of a tile, without making a kong of them.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Las cuatro copias de una ficha, sin formar un kong.</translation>
    </message>
    <message>
        <source>Double pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Doble pung</translation>
    </message>
    <message>
        <source>Triplets of the same number in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tríos del mismo número en dos palos.</translation>
    </message>
    <message>
        <source>Two concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos pungs ocultos</translation>
    </message>
    <message>
        <source>A kong made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un kong hecho sin pedir fichas.</translation>
    </message>
    <message>
        <source>Pure double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Doble chow puro</translation>
    </message>
    <message>
        <source>The same chow twice, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>El mismo chow dos veces, del mismo palo.</translation>
    </message>
    <message>
        <source>Mixed double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Doble chow mixto</translation>
    </message>
    <message>
        <source>The same chow in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>El mismo chow en dos palos.</translation>
    </message>
    <message>
        <source>Short straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Escalera corta</translation>
    </message>
    <message>
        <source>Two chows that make six numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos chows que forman seis números seguidos, del mismo palo.</translation>
    </message>
    <message>
        <source>Two terminal chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dos chows terminales</translation>
    </message>
    <message>
        <source>123 and 789 of one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>123 y 789 del mismo palo.</translation>
    </message>
    <message>
        <source>Pung of terminals or honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung de terminales u honores</translation>
    </message>
    <message>
        <source>A triplet of 1s, of 9s, or of a wind that scores nothing else.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un trío de unos, de nueves o de un viento que no puntúe de otro modo.</translation>
    </message>
    <message>
        <source>Melded kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong expuesto</translation>
    </message>
    <message>
        <source>A kong that was claimed, or added to a melded pung.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un kong pedido, o añadido a un pung expuesto.</translation>
    </message>
    <message>
        <source>One voided suit</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un palo ausente</translation>
    </message>
    <message>
        <source>One of the three suits is missing.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Falta uno de los tres palos.</translation>
    </message>
    <message>
        <source>No honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Sin honores</translation>
    </message>
    <message>
        <source>No wind or dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ningún viento ni dragón.</translation>
    </message>
    <message>
        <source>Edge wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera de borde</translation>
    </message>
    <message>
        <source>The only tile that could win was the 3 of 123, or the 7 of 789.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Solo se podía ganar con el 3 de 123 o con el 7 de 789.</translation>
    </message>
    <message>
        <source>Closed wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera cerrada</translation>
    </message>
    <message>
        <source>The only tile that could win was the middle one of a chow.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Solo se podía ganar con la ficha central de un chow.</translation>
    </message>
    <message>
        <source>Single wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Espera de pareja</translation>
    </message>
    <message>
        <source>The only tile that could win was the second of the pair.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Solo se podía ganar con la segunda ficha de la pareja.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Del muro</translation>
    </message>
    <message>
        <source>Flower tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Each flower or season. These do not count towards the minimum.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Cada flor o estación. No cuentan para el mínimo.</translation>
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
        <translation>Mínimo para ganar:</translation>
    </message>
    <message>
        <source>Seven pairs and the like can be fully concealed</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Siete parejas y similares pueden ser totalmente ocultas</translation>
    </message>
    <message>
        <source>The other three of the winning tile cannot be face up while the hand conceals one.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Las otras tres copias de la ficha ganadora no pueden estar a la vista si la mano oculta una.</translation>
    </message>
    <message>
        <source>Fan, with flowers</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan, con flores</translation>
    </message>
    <message>
        <source>Fan in all</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan en total</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} fan short: a win needs {minimum}, not counting flowers.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>A la mano le falta {n} fan: se necesitan {minimum}, sin contar flores.</numerusform>
            <numerusform>A la mano le faltan {n} fan: se necesitan {minimum}, sin contar flores.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Para ganar hacen falta {minimum} fan, sin contar flores ni estaciones. Casi todas las manos llegan con una combinación de 6 u 8, como chows escalonados mixtos, escalera mixta o todos los tipos, y algunas menores.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. Sets that have scored together do not score with each other again, and another set may join them only once.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Solo puntúa quien gana. Suma los fan, salvo los que otro mayor siempre lleva consigo. Los grupos que ya puntuaron juntos no vuelven a puntuar entre sí, y otro grupo solo puede combinarse con ellos una vez.</translation>
    </message>
    <message>
        <source>Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Cada perdedor paga 8. Quien descartó paga además los fan; si la ficha vino del muro, los pagan todos.</translation>
    </message>
    <message>
        <source>Each loser pays 8 and the fan: {much}.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Cada perdedor paga 8 más los fan: {much}.</translation>
    </message>
    <message>
        <source>The discarder pays 8 and the fan: {much}. The other two pay 8 each.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Quien descartó paga 8 más los fan: {much}. Los otros dos pagan 8 cada uno.</translation>
    </message>
    <message>
        <source>Chinese Official</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Oficial chino</translation>
    </message>
    <message>
        <source>The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>El juego de torneo: 16 manos, 81 combinaciones y un mínimo de 8 fan para ganar.</translation>
    </message>
    <message>
        <source>On the second of two kongs in a row</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Con el segundo de dos kongs seguidos</translation>
    </message>
    <message>
        <source>Any kong counts as a concealed set</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Todo kong cuenta como grupo oculto</translation>
    </message>
    <message>
        <source>Finishing a pair of simples</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Completar una pareja de simples</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 2s to 8s.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La ficha ganadora forma la pareja, del 2 al 8.</translation>
    </message>
    <message>
        <source>Finishing a pair of majors</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Completar una pareja de mayores</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 1s, 9s, winds or dragons.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La ficha ganadora forma la pareja, de unos, nueves, vientos o dragones.</translation>
    </message>
    <message>
        <source>No points from sets or pair</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Sin puntos por grupos ni pareja</translation>
    </message>
    <message>
        <source>Four chows, and a pair that scores nothing.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cuatro chows y una pareja que no puntúa.</translation>
    </message>
    <message>
        <source>All concealed</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Todo oculto</translation>
    </message>
    <message>
        <source>Concealed one suit</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Un solo palo oculto</translation>
    </message>
    <message>
        <source>One suit only, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Un solo palo, con ficha del muro y sin pedir nada.</translation>
    </message>
    <message>
        <source>Four triplets, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cuatro tríos, con ficha del muro y sin pedir nada.</translation>
    </message>
    <message>
        <source>Squirming snake</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Serpiente sinuosa</translation>
    </message>
    <message>
        <source>In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Del mismo palo: tríos de 1 y de 9, una pareja de 2, 5 u 8, y dos chows con los demás números.</translation>
    </message>
    <message>
        <source>Plum blossom on the roof</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Flor de ciruelo en el tejado</translation>
    </message>
    <message>
        <source>Won with the 5 of Circles as a kong's replacement.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Ganar con el 5 de Círculos como reemplazo de un kong.</translation>
    </message>
    <message>
        <source>Moon from the bottom of the sea</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La luna del fondo del mar</translation>
    </message>
    <message>
        <source>Won with the 1 of Circles as the last tile of the wall.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Ganar con el 1 de Círculos como última ficha del muro.</translation>
    </message>
    <message>
        <source>Scratching a carrying pole</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Rascar la pértiga</translation>
    </message>
    <message>
        <source>Won by robbing a kong of the 2 of Bamboo.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Ganar robando un kong del 2 de Bambú.</translation>
    </message>
    <message>
        <source>Kong upon kong</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Kong sobre kong</translation>
    </message>
    <message>
        <source>A kong's replacement lets you declare another kong, and that one's replacement wins.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>El reemplazo de un kong te permite declarar otro, y ganas con el reemplazo de este.</translation>
    </message>
    <message>
        <source>Going out on a second kong needs two kongs in the hand.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Para ganar con un segundo kong, la mano debe tener dos kongs.</translation>
    </message>
    <message>
        <source>For the winner only.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Solo para quien gana.</translation>
    </message>
    <message>
        <source>Every hand scores, also one that did not win. Add up the points, then double the sum once for each double, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Todas las manos puntúan, aunque no ganen. Suma los puntos y duplica el resultado una vez por cada doble, hasta el límite de {limit}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner's score to the winner. Then the losers settle with each other: of any two, the one with the lower score pays the difference. It does not matter who discarded.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cada perdedor paga al ganador la puntuación de este. Luego los perdedores ajustan cuentas: de cada dos, quien tiene menos paga la diferencia. No importa quién descartó.</translation>
    </message>
    <message>
        <source>Where a pattern asks for concealed sets, any kong counts.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Si una combinación pide grupos ocultos, vale cualquier kong.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {total}, and the losers settle their differences.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Cada perdedor paga {total} al ganador, y los perdedores ajustan sus diferencias.</translation>
    </message>
    <message>
        <source>Classical</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Points and doubles, as in Europe. Any complete hand wins, and losers score too.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Puntos y dobles, como en Europa. Gana cualquier mano completa, y los perdedores también puntúan.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Cuatro vientos pequeños</translation>
    </message>
    <message>
        <source>Triplets of three winds, and a pair of the fourth.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Tríos de tres vientos y una pareja del cuarto.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Cuatro kongs</translation>
    </message>
    <message>
        <source>Melded or concealed, with any pair.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Expuestos u ocultos, con cualquier pareja.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nueve puertas</translation>
    </message>
    <message>
        <source>1112345678999 of one suit, all concealed, which any tile of that suit completes.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>1112345678999 de un palo, todo oculto, que se completa con cualquier ficha de ese palo.</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Todo verde</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Solo el 2, 3, 4, 6 y 8 de Bambú y el dragón verde.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Terminales y honores</translation>
    </message>
    <message>
        <source>Every tile is a 1, a 9, a wind or a dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Cada ficha es un 1, un 9, un viento o un dragón.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Siete parejas</translation>
    </message>
    <message>
        <source>Seven different pairs, with nothing claimed before the winning tile.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Siete parejas distintas, sin pedir nada antes de la ficha ganadora.</translation>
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
        <translation>Cuatro chows, con cualquier pareja.</translation>
    </message>
    <message>
        <source>Own flower</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Flor propia</translation>
    </message>
    <message>
        <source>Own season</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Estación propia</translation>
    </message>
    <message>
        <source>No bonus tiles</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sin fichas de bonificación</translation>
    </message>
    <message>
        <source>No flower or season came to you in this hand.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>No te tocó ninguna flor ni estación en esta mano.</translation>
    </message>
    <message>
        <source>Seven pairs is a winning hand</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Siete parejas es mano ganadora</translation>
    </message>
    <message>
        <source>The discarder pays:</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Quien descarta paga:</translation>
    </message>
    <message>
        <source>For everybody</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por todos</translation>
    </message>
    <message>
        <source>Half, and the others a quarter each</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>La mitad; los demás, un cuarto cada uno</translation>
    </message>
    <message>
        <source>Faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan</translation>
    </message>
    <message>
        <source>{faan} faan, held to the limit</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan} faan, reducidos al límite</translation>
    </message>
    <message>
        <source>Faan in all</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan en total</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} faan short: a win needs {minimum}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>A la mano le falta {n} faan: se necesitan {minimum}.</numerusform>
            <numerusform>A la mano le faltan {n} faan: se necesitan {minimum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. One suit with honours and four triplets are the usual ways, and each is enough alone.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Una mano completa con menos de {minimum} faan no puede ganar, así que decide pronto cómo dar valor a la tuya. Lo habitual es un palo con honores o cuatro tríos, y cada uno basta por sí solo.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the faan, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Solo puntúa quien gana. Suma los faan, hasta el límite de {limit}.</translation>
    </message>
    <message>
        <source>From 0 faan upwards, a hand's value is {values}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>De 0 faan en adelante, una mano vale {values}.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Si se gana del muro, cada perdedor paga el valor. Si es con un descarte, solo paga quien descartó: el doble del valor.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder pays the value, and the other two pay half of it each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Si se gana del muro, cada perdedor paga el valor. Si es con un descarte, quien descartó paga el valor, y los otros dos, la mitad cada uno.</translation>
    </message>
    <message>
        <source>For {faan} faan, self-drawn, each loser pays {each}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, del muro, cada perdedor paga {each}.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder pays {much}, and the other two {each} each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, quien descartó paga {much}, y los otros dos, {each} cada uno.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder alone pays {much}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Por {faan} faan, solo paga quien descartó: {much}.</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>The game most families know. A few patterns to learn, and a win needs 3 faan.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>El juego más común en familia. Pocas combinaciones que aprender y un mínimo de 3 faan para ganar.</translation>
    </message>
    <message>
        <source>Wriggling Snake</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Serpiente ondulante</translation>
    </message>
    <message>
        <source>A full game of 16 hands or more, with winds and flowers. The losers pay the winner.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Una partida completa de 16 manos o más, con vientos y flores. Los perdedores pagan al ganador.</translation>
    </message>
    <message>
        <source>Old customs: see the wall built and broken, and pick up a discard instead of drawing.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>A la antigua: mira cómo se levanta y se abre el muro, y recoge un descarte en vez de robar.</translation>
    </message>
    <message>
        <source>Nobody pays under these rules.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Con estas reglas nadie paga.</translation>
    </message>
    <message>
        <source>Have the others pay</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Que paguen los demás</translation>
    </message>
    <message>
        <source>Thirteen orphans, the Wriggling Snake, is a limit hand</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Trece huérfanos, la Serpiente ondulante, es mano límite</translation>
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
        <translation>Toda mano de cuatro grupos y una pareja parte de estos fu.</translation>
    </message>
    <message>
        <source>Winning with seven pairs</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Mahjong con siete parejas</translation>
    </message>
    <message>
        <source>Seven pairs have these fu and no others, and are not rounded up.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Siete parejas tiene solo estos fu, y no se redondea.</translation>
    </message>
    <message>
        <source>Concealed, on a discard</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Oculta, con un descarte</translation>
    </message>
    <message>
        <source>A concealed hand that wins on another player's tile.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Una mano oculta que gana con la ficha de otro jugador.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Del muro</translation>
    </message>
    <message>
        <source>A winning tile from the wall, if the sets, pair or wait earn fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Ficha ganadora del muro, si los grupos, la pareja o la espera dan fu.</translation>
    </message>
    <message>
        <source>Open, with no other fu</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Abierta, sin otros fu</translation>
    </message>
    <message>
        <source>An open hand that earns nothing else is raised to 30 fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Una mano abierta que no suma nada más sube a 30 fu.</translation>
    </message>
    <message>
        <source>Open pung of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung abierto de simples</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Tres fichas iguales del 2 al 8, una de ellas de otro jugador.</translation>
    </message>
    <message>
        <source>Open pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung abierto de terminales u honores</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Tres unos, nueves u honores iguales, uno de ellos de otro jugador.</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Tres fichas iguales del 2 al 8, todas del muro.</translation>
    </message>
    <message>
        <source>Concealed pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung oculto de terminales u honores</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Tres unos, nueves u honores iguales, todos del muro.</translation>
    </message>
    <message>
        <source>Open kong of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong abierto de simples</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Cuatro fichas iguales del 2 al 8, una de ellas de otro jugador.</translation>
    </message>
    <message>
        <source>Open kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong abierto de terminales u honores</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Cuatro unos, nueves u honores iguales, uno de ellos de otro jugador.</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Cuatro fichas iguales del 2 al 8, todas del muro.</translation>
    </message>
    <message>
        <source>Concealed kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong oculto de terminales u honores</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Cuatro unos, nueves u honores iguales, todos del muro.</translation>
    </message>
    <message>
        <source>Pair of value tiles</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pareja de fichas de valor</translation>
    </message>
    <message>
        <source>A pair of dragons, of your own wind or of the round's. A wind that is both counts twice.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Una pareja de dragones, de tu viento o del de la ronda. Si un viento es ambas cosas, cuenta doble.</translation>
    </message>
    <message>
        <source>Narrow wait</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Espera estrecha</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>La ficha ganadora forma la pareja, o es el centro de un chow, el 3 de 123 o el 7 de 789.</translation>
    </message>
    <message>
        <source>The counters add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Los contadores suman {points}.</translation>
    </message>
    <message>
        <source>The deposits add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Los depósitos suman {points}.</translation>
    </message>
    <message>
        <source>Deposits of {points} stay on the table for the next winner.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quedan {points} en depósitos para el próximo ganador.</translation>
    </message>
    <message>
        <source>Counters and deposits go to the winner who is next in turn after the discarder.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Los contadores y los depósitos son para el primer ganador en turno tras quien descartó.</translation>
    </message>
    <message>
        <source>The mangan is paid as if it were self-drawn, and readiness pays nothing.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>El mangan se paga como si fuera del muro, y no se cobra por tener la mano lista.</translation>
    </message>
    <message>
        <source>Those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quienes no tienen la mano lista pagan 3000 entre todos a quienes sí.</translation>
    </message>
    <message>
        <source>The player who fed the last set of dragons or winds pays it all.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quien dio el último grupo de dragones o vientos lo paga todo.</translation>
    </message>
    <message>
        <source>The discarder and the player who fed the last set of dragons or winds pay half each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quien descartó y quien dio el último grupo de dragones o vientos pagan a medias.</translation>
    </message>
    <message>
        <source>The discarder pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Quien descartó paga {points}.</translation>
    </message>
    <message>
        <source>Each of the others pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Cada uno de los demás paga {points}.</translation>
    </message>
    <message>
        <source>The dealer pays {more}, and the other two {less} each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>El repartidor paga {more}, y los otros dos, {less} cada uno.</translation>
    </message>
    <message>
        <source>East round only</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Solo ronda Este</translation>
    </message>
    <message>
        <source>East and South rounds</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Rondas Este y Sur</translation>
    </message>
    <message>
        <source>A score below zero ends the game</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Bajar de cero termina la partida</translation>
    </message>
    <message>
        <source>Three red fives</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Tres cincos rojos</translation>
    </message>
    <message>
        <source>Two may win on one discard</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Dos pueden ganar con un descarte</translation>
    </message>
    <message>
        <source>All simples counts in an open hand</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Todo simples vale con la mano abierta</translation>
    </message>
    <message>
        <source>Round 7,700 and 11,600 up to a mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Redondear 7700 y 11 600 a mangan</translation>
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
        <translation>Solo un pinfu ganado del muro tiene 20 fu, y vale al menos 2 han.</translation>
    </message>
    <message>
        <source>Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Solo siete parejas tiene 25 fu. Vale al menos 2 han, o 3 si se gana del muro.</translation>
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
        <translation>Sin yaku</translation>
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
        <translation>Para ganar hace falta al menos un yaku, una combinación de la lista de abajo. Cada yaku vale han. Los dora también suman han, pero no son yaku. Una mano es oculta hasta que pide un grupo; después es abierta.</translation>
    </message>
    <message>
        <source>Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the fu times four, doubled for every han. A discarder pays four times the base. After a self-draw the dealer pays twice the base and the others once. A dealer who wins gets half as much again. Each payment is rounded up to a hundred.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Los fu salen de los grupos, la pareja y la espera, y se redondean a la decena superior. La base son los fu por cuatro, duplicados por cada han. Quien descarta paga cuatro veces la base. Si se gana del muro, el repartidor paga dos veces la base, y los demás, una. Si gana el repartidor, cobra un 50 % más. Cada pago se redondea a la centena superior.</translation>
    </message>
    <message>
        <source>Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, is 13 or one of the rarest patterns. Different yakuman add up.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Las manos grandes tienen valores fijos: un mangan, 8000, es el máximo hasta 5 han; un haneman, 12 000, son 6 o 7; un baiman, 16 000, de 8 a 10; un sanbaiman, 24 000, 11 o 12; y un yakuman, 32 000, son 13 o una de las combinaciones más raras. Los yakuman distintos se suman.</translation>
    </message>
    <message>
        <source>A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the wall runs out, those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Tras una mano nula o una victoria del repartidor se añade un contador, y cada uno suma 300 a la siguiente victoria. Si el muro se agota, quienes no tienen la mano lista pagan 3000 entre todos a quienes sí.</translation>
    </message>
    <message>
        <source>If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one more round at most.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Si nadie tiene 30 000 al acabar la última ronda, se sigue hasta que alguien los tenga, una ronda más como máximo.</translation>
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
        <translation>El juego japonés, como se juega en línea: hace falta un yaku para ganar, y paga quien descarta.</translation>
    </message>
    <message>
        <source>Riichi needs a hand with no claimed set.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>El riichi requiere una mano sin grupos pedidos.</translation>
    </message>
    <message>
        <source>Ippatsu is a win within one turn of riichi, so it needs riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ippatsu es ganar en la vuelta que sigue al riichi, así que requiere riichi.</translation>
    </message>
    <message>
        <source>A kong ends ippatsu, so a win on its replacement cannot have it.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Un kong anula el ippatsu, así que no se da al ganar con su reemplazo.</translation>
    </message>
    <message>
        <source>A win on the deal or the first draw comes before any riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Ganar con el reparto o el primer robo ocurre antes de cualquier riichi.</translation>
    </message>
    <message>
        <source>The winning tile can have come in only one special way.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>La ficha ganadora solo puede llegar de una forma especial.</translation>
    </message>
    <message>
        <source>There are at most five indicators, and five under them.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Hay como máximo cinco indicadores, y cinco debajo.</translation>
    </message>
    <message>
        <source>After riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Tras riichi</translation>
    </message>
    <message>
        <source>After riichi with the first discard</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Tras riichi con el primer descarte</translation>
    </message>
    <message>
        <source>Within one turn of riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>En la vuelta que sigue al riichi</translation>
    </message>
    <message>
        <source>The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>El muro se agotó. Descartar solo terminales y honores, sin que nadie los pida, da un mangan.</translation>
    </message>
    <message>
        <source>The hand is dealt again: a player showed nine different terminals and honours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Se reparte de nuevo: un jugador mostró nueve terminales y honores distintos.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players began with the same wind.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Se reparte de nuevo: los cuatro jugadores empezaron con el mismo viento.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players have declared riichi.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Se reparte de nuevo: los cuatro jugadores declararon riichi.</translation>
    </message>
    <message>
        <source>The hand is dealt again: different players have made four kongs.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Se reparte de nuevo: entre varios jugadores hicieron cuatro kongs.</translation>
    </message>
    <message>
        <source>The hand is dealt again: three players won on the same tile.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Se reparte de nuevo: tres jugadores ganaron con la misma ficha.</translation>
    </message>
    <message>
        <source>Furiten: one of the winning tiles is among your discards, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: una de tus fichas ganadoras está entre tus descartes, así que solo puedes ganar del muro.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go, so you cannot win on a discard before your next turn.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: dejaste pasar una ficha ganadora, así que no puedes ganar con un descarte hasta tu próximo turno.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go after riichi, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten: dejaste pasar una ficha ganadora tras el riichi, así que solo puedes ganar del muro.</translation>
    </message>
    <message>
        <source>After riichi the hand stays as it is: you discard the tile that you draw.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Tras el riichi la mano no cambia: descartas la ficha que robas.</translation>
    </message>
    <message>
        <source>After riichi a kong must use the tile just drawn and leave the wait unchanged.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Tras el riichi, un kong debe usar la ficha recién robada y no cambiar la espera.</translation>
    </message>
    <message>
        <source>You cannot discard a tile that would have made the set you just claimed.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>No puedes descartar una ficha que habría formado el grupo que acabas de pedir.</translation>
    </message>
    <message>
        <source>That chow would leave you only tiles that you may not discard after it.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Ese chow solo te dejaría fichas que no puedes descartar después.</translation>
    </message>
    <message>
        <source>Four kongs have been made, and there can be no fifth.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Ya hay cuatro kongs, y no puede haber un quinto.</translation>
    </message>
    <message>
        <source>The hand ends with this discard, so it can be claimed only to win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>La mano termina con este descarte, así que solo se puede pedir para ganar.</translation>
    </message>
    <message>
        <source>Riichi needs a discard that leaves the hand one tile from a win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>El riichi requiere un descarte que deje la mano a una ficha de ganar.</translation>
    </message>
    <message>
        <source>Riichi needs 1,000 points for the deposit.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>El riichi requiere 1000 puntos para el depósito.</translation>
    </message>
    <message>
        <source>Riichi needs at least four tiles left in the wall.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>El riichi requiere que queden al menos cuatro fichas en el muro.</translation>
    </message>
    <message>
        <source>A new deal needs nine different terminals and honours, on your first turn and before any claim.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Un nuevo reparto requiere nueve terminales y honores distintos, en tu primer turno y antes de que nadie pida una ficha.</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, so think before you claim.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Una mano completa solo gana con un yaku, una de las combinaciones que puntúan. Muchos exigen la mano oculta, así que piensa antes de pedir.</translation>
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
        <translation>Una mano oculta a una ficha de ganar puede declarar riichi, que es un yaku. Cuesta un depósito de 1000, que se lleva el próximo ganador, y la mano ya no puede cambiar.</translation>
    </message>
    <message>
        <source>A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is among its own discards. Letting a winning tile go makes it furiten until its next turn, or for the rest of the hand after riichi.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Una mano está en furiten, y no puede ganar con la ficha de otro, mientras alguna de sus fichas ganadoras esté entre sus descartes. Dejar pasar una ficha ganadora la pone en furiten hasta su próximo turno o, tras el riichi, el resto de la mano.</translation>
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
        <translation>La ficha que sigue a un indicador suma al ganar. Cada kong destapa uno más.</translation>
    </message>
    <message>
        <source>Swap calls</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Pedir para cambiar</translation>
    </message>
    <message>
        <source>Liability</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Responsabilidad</translation>
    </message>
    <message>
        <source>Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or half of a win on another player's discard.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Quien da el último grupo de tres dragones grandes o cuatro vientos grandes paga todo si se gana del muro, o la mitad si se gana con el descarte de otro.</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>after a hand of Riichi is called off</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>The hand is dealt again after four riichi, four kongs by different players, or the same wind as all four first discards. With nine different terminals and honours on your first turn, you may ask for a new deal.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Se reparte de nuevo tras cuatro riichi, cuatro kongs entre varios jugadores o el mismo viento en los cuatro primeros descartes. Con nueve terminales y honores distintos en tu primer turno, puedes pedir un nuevo reparto.</translation>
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
        <translation>Declara lista una mano oculta, deposita 1000 puntos y no la cambies más.</translation>
    </message>
    <message>
        <source>Double riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Doble riichi</translation>
    </message>
    <message>
        <source>Riichi with your first discard, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi con tu primer descarte, antes de que nadie pida una ficha o haga un kong.</translation>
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
        <translation>Ganar tras el riichi, como tarde en tu siguiente robo, sin que nadie pida ni haga un kong entretanto.</translation>
    </message>
    <message>
        <source>Concealed self-draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tsumo con mano oculta</translation>
    </message>
    <message>
        <source>A concealed hand that draws its own winning tile.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Una mano oculta que roba su ficha ganadora.</translation>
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
        <translation>Una mano oculta de cuatro chows y una pareja sin fu, ganada con espera a dos lados.</translation>
    </message>
    <message>
        <source>All simples</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Todo simples</translation>
    </message>
    <message>
        <source>Only tiles from 2 to 8.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Solo fichas del 2 al 8.</translation>
    </message>
    <message>
        <source>Twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows gemelos</translation>
    </message>
    <message>
        <source>The same chow twice, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>El mismo chow dos veces, con la mano oculta.</translation>
    </message>
    <message>
        <source>White dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragones blancos</translation>
    </message>
    <message>
        <source>A triplet of White dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un trío de dragones blancos.</translation>
    </message>
    <message>
        <source>Green dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragones verdes</translation>
    </message>
    <message>
        <source>A triplet of Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un trío de dragones verdes.</translation>
    </message>
    <message>
        <source>Red dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragones rojos</translation>
    </message>
    <message>
        <source>A triplet of Red dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un trío de dragones rojos.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Viento propio</translation>
    </message>
    <message>
        <source>A triplet of your own wind.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un trío de tu viento.</translation>
    </message>
    <message>
        <source>Round wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Viento de ronda</translation>
    </message>
    <message>
        <source>A triplet of the wind of the round.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un trío del viento de la ronda.</translation>
    </message>
    <message>
        <source>After a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tras un kong</translation>
    </message>
    <message>
        <source>A win on the tile that replaces a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ganar con el reemplazo de un kong.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Robar un kong</translation>
    </message>
    <message>
        <source>A win on the tile that another player adds to a pung.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ganar con la ficha que otro añade a un pung.</translation>
    </message>
    <message>
        <source>Last draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Último robo</translation>
    </message>
    <message>
        <source>A win on the last tile of the wall.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ganar con la última ficha del muro.</translation>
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
        <translation>Ganar con el descarte que sigue al último robo.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Siete parejas</translation>
    </message>
    <message>
        <source>Seven different pairs.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Siete parejas distintas.</translation>
    </message>
    <message>
        <source>Three-suit chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows de tres palos</translation>
    </message>
    <message>
        <source>The same chow in all three suits. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>El mismo chow en los tres palos. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>Full straight</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Escalera completa</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Los chows 123, 456 y 789 de un palo. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mano exterior</translation>
    </message>
    <message>
        <source>A terminal or honour in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un terminal u honor en cada grupo y en la pareja, con algún chow. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>All triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Todo tríos</translation>
    </message>
    <message>
        <source>Four triplets and a pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro tríos y una pareja.</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres tríos ocultos</translation>
    </message>
    <message>
        <source>Three triplets made with no tile of another player's, not even the winning one.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres tríos sin ninguna ficha de otro jugador, ni siquiera la ganadora.</translation>
    </message>
    <message>
        <source>Three-suit triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tríos de tres palos</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres kongs</translation>
    </message>
    <message>
        <source>Three kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres kongs, abiertos u ocultos.</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres dragones pequeños</translation>
    </message>
    <message>
        <source>Two triplets of dragons and a pair of the third. The two triplets count as well.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dos tríos de dragones y una pareja del tercero. Los dos tríos también cuentan.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Terminales y honores</translation>
    </message>
    <message>
        <source>Only ones, nines and honours.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Solo unos, nueves y honores.</translation>
    </message>
    <message>
        <source>Two twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dobles chows gemelos</translation>
    </message>
    <message>
        <source>Twin chows twice over, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chows gemelos dos veces, con la mano oculta.</translation>
    </message>
    <message>
        <source>Pure outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Mano exterior pura</translation>
    </message>
    <message>
        <source>A one or a nine in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un uno o un nueve en cada grupo y en la pareja, con algún chow. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>Half flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Medio color</translation>
    </message>
    <message>
        <source>One suit and honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un palo y honores. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Color puro</translation>
    </message>
    <message>
        <source>One suit and no honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un palo sin honores. Un han menos con la mano abierta.</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trece huérfanos</translation>
    </message>
    <message>
        <source>One of every terminal and honour, and a second of any of them.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uno de cada terminal y honor, y uno cualquiera repetido.</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro tríos ocultos</translation>
    </message>
    <message>
        <source>Four triplets made with no tile of another player's. A discard may finish only the pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro tríos sin ninguna ficha de otro jugador. Un descarte solo puede completar la pareja.</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres dragones grandes</translation>
    </message>
    <message>
        <source>Triplets of all three dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tríos de los tres dragones.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro vientos pequeños</translation>
    </message>
    <message>
        <source>Three triplets of winds and a pair of the fourth.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tres tríos de vientos y una pareja del cuarto.</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro vientos grandes</translation>
    </message>
    <message>
        <source>Triplets of all four winds.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tríos de los cuatro vientos.</translation>
    </message>
    <message>
        <source>All honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Todo honores</translation>
    </message>
    <message>
        <source>Only winds and dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Solo vientos y dragones.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Todo terminales</translation>
    </message>
    <message>
        <source>Only ones and nines.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Solo unos y nueves.</translation>
    </message>
    <message>
        <source>All green</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Todo verde</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Solo el 2, 3, 4, 6 y 8 de Bambú y dragones verdes.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Nueve puertas</translation>
    </message>
    <message>
        <source>1112345678999 of one suit and any other tile of it, with no meld.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1112345678999 de un palo y otra ficha cualquiera de él, sin grupos declarados.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro kongs</translation>
    </message>
    <message>
        <source>Four kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cuatro kongs, abiertos u ocultos.</translation>
    </message>
    <message>
        <source>Blessing of heaven</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bendición del cielo</translation>
    </message>
    <message>
        <source>The dealer wins with the tiles as dealt.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>El repartidor gana con su mano inicial.</translation>
    </message>
    <message>
        <source>Blessing of earth</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bendición de la tierra</translation>
    </message>
    <message>
        <source>Another player wins on the first draw, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Otro jugador gana con su primer robo, antes de que nadie pida una ficha o haga un kong.</translation>
    </message>
    <message>
        <source>Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cada ficha que sigue a un indicador. Suma si la mano tiene yaku, pero no es un yaku.</translation>
    </message>
    <message>
        <source>Red five</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cinco rojo</translation>
    </message>
    <message>
        <source>Each red five. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cada cinco rojo. Suma si la mano tiene yaku, pero no es un yaku.</translation>
    </message>
    <message>
        <source>Hidden dora</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Ura dora</translation>
    </message>
    <message>
        <source>After riichi the tiles under the indicators are turned up, and point to more dora.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tras el riichi se destapan las fichas bajo los indicadores, que señalan más dora.</translation>
    </message>
    <message>
        <source>On the Road</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Clear every level of a Journey chapter.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Supera todos los niveles de un capítulo del Viaje.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Cazaestrellas</translation>
    </message>
    <message>
        <source>Earn 200 stars on the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Consigue 200 estrellas en el Viaje.</translation>
    </message>
    <message>
        <source>Journey's End</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Fin del viaje</translation>
    </message>
    <message>
        <source>Clear all 120 levels of the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Supera los 120 niveles del Viaje.</translation>
    </message>
    <message>
        <source>The Full Round</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>La vuelta completa</translation>
    </message>
    <message>
        <source>Clear 13 boards in one Arcade run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja 13 tableros en una partida de Arcade.</translation>
    </message>
    <message>
        <source>Cool Head</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Sangre fría</translation>
    </message>
    <message>
        <source>Clear three boards in one Frantic run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Despeja tres tableros en una partida a ritmo frenético.</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds left</source>
        <extracomment>ui/connect/arcade/alarm.py</extracomment>
        <translation>
            <numerusform>Queda {n} segundo</numerusform>
            <numerusform>Quedan {n} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear board after board before the bar runs out. Each pair adds a little time. A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint.</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Despeja un tablero tras otro antes de que se agote la barra. Cada pareja da un poco de tiempo. Un tablero atascado se mezcla a costa de una vida, y uno despejado da una vida y una pista.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>&amp;Resume My Run</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>&amp;Continuar mi partida</translation>
    </message>
    <message>
        <source>Which board of the run?</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>¿Qué tablero de la partida?</translation>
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
        <translation>{pace}: {time} para el primer tablero</translation>
    </message>
    <message>
        <source>Time bar</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Barra de tiempo</translation>
    </message>
    <message>
        <source>Lives</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>End the run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Its score so far will count.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Contarán los puntos que llevas.</translation>
    </message>
    <message>
        <source>End the run in progress?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>¿Terminar la partida en curso?</translation>
    </message>
    <message>
        <source>&amp;End the Run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>&amp;Terminar partida</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Bono de tiempo</translation>
    </message>
    <message>
        <source>You gain a life and a hint.
Next: {flow}, with {time} on the bar.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Ganas una vida y una pista.
Siguiente: {flow}, con {time} en la barra.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>¡Tablero {number} despejado!</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Siguiente tablero</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>No lives left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>No quedan vidas</translation>
    </message>
    <message>
        <source>The run is over</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Tableros despejados</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Change pace</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Cambiar ritmo</translation>
    </message>
    <message>
        <source>Clear a board to enter the top ten.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Despeja un tablero para entrar en los diez mejores.</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Viaje</translation>
    </message>
    <message numerus="yes">
        <source>{n} levels</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>
            <numerusform>{n} nivel</numerusform>
            <numerusform>{n} niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Récord: {score}</translation>
    </message>
    <message>
        <source>Beat the time bar</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Contra el reloj</translation>
    </message>
    <message>
        <source>&amp;Journey Map…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Mapa del &amp;Viaje…</translation>
    </message>
    <message>
        <source>&amp;Arcade…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Arcade…</translation>
    </message>
    <message>
        <source>120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. A clear without help gives two stars, and three if it also beats the par. Press J for the map.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>120 niveles en ocho capítulos, sin cuenta atrás. Superar uno da una estrella y abre los dos siguientes. Sin ayuda da dos estrellas, y tres si además bates la marca. Pulsa J para ver el mapa.</translation>
    </message>
    <message>
        <source>Blossom Valley</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>El valle en flor</translation>
    </message>
    <message>
        <source>The Stone Garden</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>El jardín de piedras</translation>
    </message>
    <message>
        <source>Falling Water</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>La cascada</translation>
    </message>
    <message>
        <source>The Four Winds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Los cuatro vientos</translation>
    </message>
    <message>
        <source>Turning Tides</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las mareas</translation>
    </message>
    <message>
        <source>The Lantern Road</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>El camino de los faroles</translation>
    </message>
    <message>
        <source>Crossing Currents</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Corrientes cruzadas</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Sobre las nubes</translation>
    </message>
    <message>
        <source>Join two twins by a line with at most two bends.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Une dos gemelas con una línea de dos giros como máximo.</translation>
    </message>
    <message>
        <source>Stones never leave, and no line can cross one.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las piedras nunca se van, y ninguna línea las atraviesa.</translation>
    </message>
    <message>
        <source>After each pair, the tiles above fall down.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Tras cada pareja, caen las fichas de arriba.</translation>
    </message>
    <message>
        <source>Tiles can slide any way: follow the arrows.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las fichas pueden ir en cualquier dirección: sigue las flechas.</translation>
    </message>
    <message>
        <source>Each half moves toward the middle, or away from it.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Cada mitad se acerca al centro o se aleja de él.</translation>
    </message>
    <message>
        <source>Lines bend only once, but you can drag a tile to push its row or column.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las líneas solo giran una vez, pero puedes arrastrar una ficha para empujar su fila o columna.</translation>
    </message>
    <message>
        <source>The two halves slide past each other.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las dos mitades se deslizan en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Tiles move up or down first, and then sideways.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Las fichas suben o bajan primero, y luego van de lado.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Start &amp;Over…</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Empezar de cero…</translation>
    </message>
    <message>
        <source>Stars: {here} of {most_here} in this chapter, {total} of {most} in all</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Estrellas: {here} de {most_here} en este capítulo, {total} de {most} en total</translation>
    </message>
    <message>
        <source>Par {time}</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Marca: {time}</translation>
    </message>
    <message>
        <source>Locked: clear one of the two levels before it.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Bloqueado: supera uno de los dos niveles anteriores.</translation>
    </message>
    <message>
        <source>All your stars will go, and the levels will lock again. This cannot be undone.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Perderás todas tus estrellas y los niveles volverán a bloquearse. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Start the Journey over?</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>¿Empezar el Viaje de cero?</translation>
    </message>
    <message>
        <source>Start &amp;Over</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Empezar de cero</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>the time to beat</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Marca</translation>
    </message>
    <message>
        <source>In reach</source>
        <comment>stars</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Al alcance</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Level not cleared</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Nivel no superado</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Level {number} cleared!</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>¡Nivel {number} superado!</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Su&amp;bir de nivel</translation>
    </message>
    <message>
        <source>One star. Clear it with no hint, undo or coach for the second.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Una estrella. Para la segunda, supéralo sin pistas, sin deshacer y sin el entrenador.</translation>
    </message>
    <message>
        <source>Two stars. Beat the par for the third.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Dos estrellas. Bate la marca para la tercera.</translation>
    </message>
    <message>
        <source>Three stars: unaided, and within the par.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Tres estrellas: sin ayuda y dentro de la marca.</translation>
    </message>
    <message>
        <source>You have reached the end of the Journey.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Has llegado al final del Viaje.</translation>
    </message>
    <message>
        <source>A new chapter is open: {name}.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Se abrió un nuevo capítulo: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/connect/journey/stars.py</extracomment>
        <translation>
            <numerusform>{n} estrella</numerusform>
            <numerusform>{n} estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>ui/connect/journey/trail.py</extracomment>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tranquilo</translation>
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
        <translation>Nivel {number}</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Tablero {number}</translation>
    </message>
    <message>
        <source>Levels cleared</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Niveles superados</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>With three stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Con tres estrellas</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Average score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>Most boards</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Máx. tableros</translation>
    </message>
    <message>
        <source>Connect race</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Carrera de Conectar</translation>
    </message>
    <message>
        <source>No line can join these two as the board lies.</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Tal como está el tablero, ninguna línea une estas dos.</translation>
    </message>
    <message>
        <source>Golden Week</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Semana dorada</translation>
    </message>
    <message>
        <source>Earn gold medals for seven days in a row.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Gana medallas de oro siete días seguidos.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Reach the goal in each of the seven kinds of challenge.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Logra el objetivo en los siete tipos de desafío.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Luna llena</translation>
    </message>
    <message>
        <source>Earn a trophy, with a medal for every day of a month.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Gana un trofeo, con una medalla cada día de un mes.</translation>
    </message>
    <message>
        <source>Dailies</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Retos diarios</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>En grupo</translation>
    </message>
    <message>
        <source>With friends and phones</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Con amigos y móviles</translation>
    </message>
    <message>
        <source>Running average</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Media móvil</translation>
    </message>
    <message>
        <source>Play To&amp;gether</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jugar en gr&amp;upo</translation>
    </message>
    <message>
        <source>Player&amp;s…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Quién juega…</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Send a React&amp;ion…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>R&amp;eaccionar…</translation>
    </message>
    <message>
        <source>React</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Reaccionar</translation>
    </message>
    <message>
        <source>Lea&amp;ve</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Marc&amp;harse</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Marcharse</translation>
    </message>
    <message>
        <source>&amp;Dailies…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Retos &amp;diarios…</translation>
    </message>
    <message>
        <source>Clear a daily to start a streak</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Completa un reto diario para iniciar una racha</translation>
    </message>
    <message>
        <source>{tile}, red</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{tile} (rojo)</translation>
    </message>
    <message numerus="yes">
        <source>Take {n} pairs in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Quita {n} pareja en {time}</numerusform>
            <numerusform>Quita {n} parejas en {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take all the {suit} within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Quita todo el palo de {suit} en {n} pareja como máximo</numerusform>
            <numerusform>Quita todo el palo de {suit} en {n} parejas como máximo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the golden tiles within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Quita las fichas doradas en {n} pareja como máximo</numerusform>
            <numerusform>Quita las fichas doradas en {n} parejas como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <comment>above the bottom layer</comment>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Fichas superiores</translation>
    </message>
    <message>
        <source>Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. A clear earns a gold medal, or a silver one if you had help on that deal.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>En Inicio están los repartos del día y un desafío, iguales para todos. Tu partida en curso te espera. Completar uno da una medalla de oro, o de plata si tuviste ayuda en ese reparto.</translation>
    </message>
    <message>
        <source>Taking pairs at random hardly ever clears this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Quitando parejas al azar, este reparto casi nunca se gana.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <extracomment>ui/puzzle/race/arena.py</extracomment>
        <translation>Esperando a los demás…</translation>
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
        <translation>Pausado</translation>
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
            <numerusform>Quitaste {n} pareja.</numerusform>
            <numerusform>Quitaste {n} parejas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no pair that spoiled the board.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>El entrenador no encontró ninguna pareja que estropeara el tablero.</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Despejado en {time}</translation>
    </message>
    <message>
        <source>Stuck</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Sin jugadas</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>
            <numerusform>{n} victoria</numerusform>
            <numerusform>{n} victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>The race ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>La carrera termina en empate</translation>
    </message>
    <message>
        <source>This board ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Este tablero termina en empate</translation>
    </message>
    <message>
        <source>You win the race!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>¡Ganas la carrera!</translation>
    </message>
    <message>
        <source>You win this board!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>¡Ganas este tablero!</translation>
    </message>
    <message>
        <source>{name} wins the race</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gana la carrera</translation>
    </message>
    <message>
        <source>{name} wins this board</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gana este tablero</translation>
    </message>
    <message>
        <source>The first to clear the board wins.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Gana el primero en despejar el tablero.</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle. The others race on.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>No quedan parejas ni mezclas. Los demás siguen en carrera.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles were shuffled, at the cost of a life. {n} lives left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Las fichas se mezclaron a costa de una vida. Queda {n} vida.</numerusform>
            <numerusform>Las fichas se mezclaron a costa de una vida. Quedan {n} vidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It uses the network only when you play together. It is free software under the MIT licence.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Solo usa la red cuando juegas en grupo. Es software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Logros</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Res&amp;umen</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Ta&amp;blas</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Nivel</translation>
    </message>
    <message numerus="yes">
        <source>{n} games in all, {won} won</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>
            <numerusform>{n} partida en total; ganadas: {won}</numerusform>
            <numerusform>{n} partidas en total; ganadas: {won}</numerusform>
        </translation>
    </message>
    <message>
        <source>Its finished games, bests and streaks will be deleted for good. Achievements stay.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Sus partidas terminadas, récords y rachas se borrarán para siempre. Los logros se conservan.</translation>
    </message>
    <message>
        <source>Earned {date}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Logrado el {date}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Aún sin conseguir</translation>
    </message>
    <message>
        <source>First Stone</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>La primera piedra</translation>
    </message>
    <message>
        <source>Clear a Solitaire layout.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja un diseño de Solitario.</translation>
    </message>
    <message>
        <source>Turtle Tamer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Domador de tortugas</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja la Tortuga sin ayuda.</translation>
    </message>
    <message>
        <source>Not a Click Wasted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Ni un clic de más</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided in 144 selections.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja la Tortuga sin ayuda en 144 selecciones.</translation>
    </message>
    <message>
        <source>Far Sighted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Con visión</translation>
    </message>
    <message>
        <source>Clear a Hard Solitaire deal unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja un reparto difícil de Solitario sin ayuda.</translation>
    </message>
    <message>
        <source>Sightseer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>De turismo</translation>
    </message>
    <message>
        <source>Clear ten of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja diez de los diseños incluidos.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>La gran gira</translation>
    </message>
    <message>
        <source>Clear sixty of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja sesenta de los diseños incluidos.</translation>
    </message>
    <message>
        <source>Architect</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Arquitecto</translation>
    </message>
    <message>
        <source>Clear a layout that you drew, kept or imported.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Despeja un diseño que hayas dibujado, guardado o importado.</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Finali&amp;zar partida</translation>
    </message>
    <message>
        <source>&amp;Keep This Layout…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Co&amp;nservar este diseño…</translation>
    </message>
    <message>
        <source>Taking pairs at random clears {share} of its Normal deals.</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Quitando parejas al azar se gana el {share} de sus repartos de nivel Normal.</translation>
    </message>
    <message>
        <source>All layouts</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>layouts</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Los míos</translation>
    </message>
    <message>
        <source>Suggested</source>
        <comment>order</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Sugerido</translation>
    </message>
    <message>
        <source>By name</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Más fáciles</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Más difíciles</translation>
    </message>
    <message>
        <source>Fewest tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Menos fichas</translation>
    </message>
    <message>
        <source>Most tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Más fichas</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>S&amp;ort:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Orden:</translation>
    </message>
    <message>
        <source>Just imported</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Recién importados</translation>
    </message>
    <message>
        <source>&amp;Keep…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Conservar…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>Twelve a game. Shows a pair that keeps the board winnable, if there is one.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Doce por partida. Muestra una pareja que deja el tablero con solución, si la hay.</translation>
    </message>
    <message>
        <source>Three a game. Restacks the tiles that are left so that they can be cleared.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Tres por partida. Vuelve a apilar las fichas que quedan para que tengan solución.</translation>
    </message>
    <message>
        <source>Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Deshace una pareja o una mezcla, pero no devuelve selecciones, pistas ni mezclas.</translation>
    </message>
    <message>
        <source>Take a heap apart</source>
        <extracomment>ui/solitaire/home.py</extracomment>
        <translation>Deshaz un montón</translation>
    </message>
    <message>
        <source>A new symmetric layout for every seed. If you like one, keep it.</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Un diseño simétrico nuevo con cada semilla. Si te gusta uno, consérvalo.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>{cleared} of {total} cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>{cleared} de {total} completados</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pez ángel</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Acueducto</translation>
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
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tarta de cumpleaños</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Cactus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Camel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Camello</translation>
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
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Cherries</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Chess Knight</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Caballo de ajedrez</translation>
    </message>
    <message>
        <source>Clover</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Cottage</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Corona</translation>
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
        <translation>Dinosaurio</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Delfín</translation>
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
        <translation>Águila</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Envelope</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Platillo volante</translation>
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
        <translation>Zorro</translation>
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
        <translation>Copa</translation>
    </message>
    <message>
        <source>Great Wave</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gran ola</translation>
    </message>
    <message>
        <source>Greek Temple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Templo griego</translation>
    </message>
    <message>
        <source>Guitar</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Guitarra</translation>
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
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Iglú</translation>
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
        <translation>Torre de hierro</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escalera de mano</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Lucky Coin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Moneda de la suerte</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hoja de arce</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Motor Car</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Automóvil</translation>
    </message>
    <message>
        <source>Music Notes</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Notas musicales</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Buey</translation>
    </message>
    <message>
        <source>Padlock</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Palm</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palmera</translation>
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
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nube de lluvia</translation>
    </message>
    <message>
        <source>Ram</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Carnero</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragón rojo</translation>
    </message>
    <message>
        <source>Rice Bowl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cuenco de arroz</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Scales</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Balanza</translation>
    </message>
    <message>
        <source>Scissors</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tijeras</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tiburón</translation>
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
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Snowman</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Spade</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pica</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gafas</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Stag</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Steamship</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Barco de vapor</translation>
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
        <translation>Puente colgante</translation>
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
        <source>Target</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sombrero de copa</translation>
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
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>Tulip</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Twin Pyramids</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pirámides gemelas</translation>
    </message>
    <message>
        <source>Vase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Jarrón</translation>
    </message>
    <message>
        <source>Volcano</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Regadera</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pozo de los deseos</translation>
    </message>
    <message>
        <source>Surprise</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Difficulty {grade} of {most}</source>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dificultad {grade} de {most}</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renombrar diseño</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>“{name}” is now among your own layouts.</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>«{name}» ya está entre tus diseños.</translation>
    </message>
    <message>
        <source>Keep Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Conservar diseño</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Click two matching tiles that are free: nothing on top, and the left or the right side open. Press New for other layouts.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Haz clic en dos fichas iguales que estén libres: sin nada encima y con el lado izquierdo o el derecho despejado. En «Nueva» hay más diseños.</translation>
    </message>
    <message>
        <source>Play the classic Turtle</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Jugar la Tortuga clásica</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs cleared</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>{n} pareja quitada</numerusform>
            <numerusform>{n} parejas quitadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The evening could not be saved. Export it to keep a copy.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>No se pudo guardar la velada. Expórtala para conservarla.</translation>
    </message>
    <message>
        <source>Penalt&amp;y or liable player</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Penalización o responsable</translation>
    </message>
    <message>
        <source>Points lost to mistakes, per hand</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Puntos perdidos por errores, por mano</translation>
    </message>
    <message>
        <source>Indicators: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Indicadores: {tiles}</translation>
    </message>
    <message>
        <source>Let the computer cover</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Que lo sustituya la máquina</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>The host's link</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Enlace del anfitrión</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>&amp;Unirse</translation>
    </message>
    <message>
        <source>&amp;Go on with the game that you were hosting</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>&amp;Seguir con la partida que alojabas</translation>
    </message>
    <message>
        <source>Play together</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Jugar en grupo</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>Host a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Alojar una partida</translation>
    </message>
    <message>
        <source>Friends on your network join with a phone's browser or with this program.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Tus amigos se unen desde tu red, con el navegador del móvil o con este programa.</translation>
    </message>
    <message>
        <source>Join a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Type or paste the link that the host's screen shows.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Escribe o pega el enlace que muestra la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Carrera contra la máquina</translation>
    </message>
    <message>
        <source>Clear the same board before your rivals do. No network is needed.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Despeja el mismo tablero antes que tus rivales. No hace falta red.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Se perdió la conexión. Reintentando…</translation>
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
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Another game</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Otro juego</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>&amp;Copiar enlace</translation>
    </message>
    <message>
        <source>&amp;Invite friends</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>&amp;Invitar a amigos</translation>
    </message>
    <message>
        <source>Network address</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Dirección de red</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or enter the link under Play Together.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Quien esté en tu red puede escanearlo con el móvil o escribir el enlace en Jugar en grupo.</translation>
    </message>
    <message>
        <source>Only you and the computer are playing. Friends on your network can join in.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Solo juegas tú con la máquina. Pueden unirse amigos que estén en tu red.</translation>
    </message>
    <message>
        <source>Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is on the same network. Guest Wi-Fi often keeps devices apart.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>¿No llega nadie? Permite Mahjong Connect en el cortafuegos de este equipo y comprueba que todos estén en la misma red. El wifi de invitados suele aislar los dispositivos.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can reach it.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Este equipo no está en ninguna red, así que nadie puede conectarse a él.</translation>
    </message>
    <message>
        <source>You are in. The host will start the game.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Ya estás dentro. El anfitrión iniciará la partida.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Opciones…</translation>
    </message>
    <message>
        <source>&amp;Add a computer player</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Añadir jugador automático</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds for a move</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>
            <numerusform>{n} segundo por jugada</numerusform>
            <numerusform>{n} segundos por jugada</numerusform>
        </translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Allo&amp;w hints</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Permitir &amp;pistas</translation>
    </message>
    <message>
        <source>I &amp;play too</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Yo también juego</translation>
    </message>
    <message>
        <source>Otherwise this screen shows only what everyone may see.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Si no, esta pantalla solo muestra lo que todos pueden ver.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Marcharse</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>End this game for everybody?</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>¿Terminar esta partida para todos?</translation>
    </message>
    <message>
        <source>&amp;End It</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>&amp;Terminar</translation>
    </message>
    <message>
        <source>The host does not answer. Check the link, and that you are both on the same network. Trying again…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>El anfitrión no responde. Comprueba el enlace y que ambos estén en la misma red. Reintentando…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>Seat of {name}</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Asiento de {name}</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name} se ha unido.</translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Ceder el asiento a quien llegue</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Face down</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Boca abajo</translation>
    </message>
    <message>
        <source>You are invited to play.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Te invitan a jugar.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>This link is not complete. Scan the code on the host's screen.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Este enlace está incompleto. Escanea el código de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the screen before</comment>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Stay on this page for a rematch.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Quédate en esta página para la revancha.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Hello!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Déjame pensar…</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>One more game?</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>¿Otra partida?</translation>
    </message>
    <message>
        <source>One board</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>Best of {number}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Al mejor de {number}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>The computer is covering</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Lo sustituye la máquina</translation>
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
        <translation>Pista ({left})</translation>
    </message>
    <message>
        <source>Pairs cleared</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Change setup</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Cambiar opciones</translation>
    </message>
    <message>
        <source>A perfect game: not one selection wasted!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>¡Partida perfecta: ni una selección de más!</translation>
    </message>
    <message>
        <source>A new best: your fewest selections here!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>¡Nuevo récord: tu mínimo de selecciones aquí!</translation>
    </message>
    <message numerus="yes">
        <source>Your best is {n} selections.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>Tu récord es de {n} selección.</numerusform>
            <numerusform>Tu récord es de {n} selecciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>¡Mahjong!</translation>
    </message>
    <message>
        <source>Win a hand at the table.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano en la mesa.</translation>
    </message>
    <message>
        <source>Worth the Wait</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Valió la espera</translation>
    </message>
    <message>
        <source>Win a hand of 100 or more under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano de 100 o más con las reglas Rápida, Tradicional o Cuatro rondas.</translation>
    </message>
    <message>
        <source>The Limit</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>El límite</translation>
    </message>
    <message>
        <source>Win a hand of 500 under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano de 500 con las reglas Rápida, Tradicional o Cuatro rondas.</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Cuatro vientos</translation>
    </message>
    <message>
        <source>Finish first, without a hint, in a game of wind rounds.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Termina en primer lugar, sin pistas, una partida con rondas de viento.</translation>
    </message>
    <message>
        <source>Duel and Crowd</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Duelo y multitud</translation>
    </message>
    <message>
        <source>Win a Quick hand at a table of two, and at a table of six.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano rápida en una mesa de dos y en una de seis.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Win a hand under three different rule sets.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano con tres reglamentos distintos.</translation>
    </message>
    <message>
        <source>Build a winning hand</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Forma una mano ganadora</translation>
    </message>
    <message>
        <source>Declare Mahjong</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Cantar mahjong</translation>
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
        <translation>Recoger {face}</translation>
    </message>
    <message numerus="yes">
        <source>That leaves you one tile from a win, and {n} unseen tiles complete the hand.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Así quedas a una ficha de ganar, y {n} ficha no vista completa la mano.</numerusform>
            <numerusform>Así quedas a una ficha de ganar, y {n} fichas no vistas completan la mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a little slower, but a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Es algo más lento, pero ganar daría unos {score} puntos.</translation>
    </message>
    <message>
        <source>Your hand is complete, and scores {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tu mano está completa y vale {score}.</translation>
    </message>
    <message>
        <source>You could win now, but a much better hand is likely: about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Podrías ganar ya, pero es probable una mano mucho mejor: unos {score} puntos.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>No hay otra jugada.</translation>
    </message>
    <message>
        <source>It brings you an extra tile from the wall.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Te da una ficha extra del muro.</translation>
    </message>
    <message>
        <source>Another discard leaves more good draws now, but this hand is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Otro descarte deja ahora más robos útiles, pero esta mano es más fácil de completar.</translation>
    </message>
    <message>
        <source>Somebody may be close to a win, and this tile is less likely to give it to them.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Puede que alguien esté a punto de ganar, y es menos probable que esta ficha le sirva.</translation>
    </message>
    <message>
        <source>It brings you a tile nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Te acerca una ficha a la victoria.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but leaves a hand that is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>No te acerca, pero deja una mano más fácil de completar.</translation>
    </message>
    <message>
        <source>It makes the hand worth more: a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Aumenta el valor de la mano: ganar daría unos {score} puntos.</translation>
    </message>
    <message>
        <source>Taking it would bring you no nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tomarla no te acercaría a ganar.</translation>
    </message>
    <message>
        <source>Your hand is worth more while it stays concealed.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tu mano vale más mientras siga oculta.</translation>
    </message>
    <message>
        <source>Your hand is worth more without it: a win would score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tu mano vale más sin ella: ganar daría unos {score} puntos.</translation>
    </message>
    <message>
        <source>Taking it would leave a hand that is harder to finish, or less safe.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tomarla dejaría una mano más difícil de completar, o menos segura.</translation>
    </message>
    <message>
        <source>Your hand is complete</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Tu mano está completa</translation>
    </message>
    <message>
        <source>Ready: one tile from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>¡A una ficha de ganar!</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>A {n} ficha de ganar</numerusform>
            <numerusform>A {n} fichas de ganar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} ficha no vista gana</numerusform>
            <numerusform>{n} fichas no vistas ganan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles help</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} ficha no vista ayuda</numerusform>
            <numerusform>{n} fichas no vistas ayudan</numerusform>
        </translation>
    </message>
    <message>
        <source>{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face}: {unseen} sin ver, vale {claimed}, o {drawn} si la robas</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>¡Ahí está el 6 de Bambú! Puedes ganar con el descarte de cualquiera. Elige Mahjong.</translation>
    </message>
    <message>
        <source>Score Calculator</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>Calculadora de puntos</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>As te&amp;xt:</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Como te&amp;xto:</translation>
    </message>
    <message>
        <source>Type or paste the hand, with melds in brackets and the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Escribe o pega la mano, con los grupos expuestos entre corchetes y la ficha ganadora al final.</translation>
    </message>
    <message>
        <source>Winning &amp;tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Ficha ganadora:</translation>
    </message>
    <message>
        <source>&amp;Won:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Victoria:</translation>
    </message>
    <message>
        <source>&amp;Seat wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Viento &amp;propio:</translation>
    </message>
    <message>
        <source>R&amp;ound wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Viento de r&amp;onda:</translation>
    </message>
    <message>
        <source>A click on a tile adds:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Un clic en una ficha añade:</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Remove {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Quitar {tiles}</translation>
    </message>
    <message>
        <source>The hand appears here. Click a tile in it to take it out again.</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>La mano aparece aquí. Haz clic en una de sus fichas para quitarla.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles. Add the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Añade {n} ficha más. La ganadora va al final.</numerusform>
            <numerusform>Añade {n} fichas más. La ganadora va al final.</numerusform>
        </translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong oculto</translation>
    </message>
    <message>
        <source>On a kong's replacement</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con el reemplazo de un kong</translation>
    </message>
    <message>
        <source>By robbing a kong</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Robando un kong</translation>
    </message>
    <message>
        <source>On the last tile of the wall</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con la última ficha del muro</translation>
    </message>
    <message>
        <source>On the last discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con el último descarte</translation>
    </message>
    <message>
        <source>With the dealer's dealt hand</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con la mano inicial del repartidor</translation>
    </message>
    <message>
        <source>On the dealer's first discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con el primer descarte del repartidor</translation>
    </message>
    <message>
        <source>On the first draw</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Con el primer robo</translation>
    </message>
    <message>
        <source>On a discard</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Con un descarte</translation>
    </message>
    <message>
        <source>On a tile from the wall</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Con una ficha del muro</translation>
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
        <translation>Robar</translation>
    </message>
    <message>
        <source>{total} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{total} al robar</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>too little to win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>no basta para ganar</translation>
    </message>
    <message>
        <source>wins only if drawn: {total}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>solo gana si la robas: {total}</translation>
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
        <translation>Grulla</translation>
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
        <translation>Búho</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Zorro</translation>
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
        <translation>¿Qué descarto?</translation>
    </message>
    <message>
        <source>What am I waiting for?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>¿Qué espero?</translation>
    </message>
    <message>
        <source>Score this hand</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Puntúa esta mano</translation>
    </message>
    <message>
        <source>Which tile is safe?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>¿Qué ficha es segura?</translation>
    </message>
    <message>
        <source>Discard the tile that leaves you nearest to a complete hand, with the most tiles to help.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Descarta la ficha que te deje más cerca de completar la mano, con más fichas útiles.</translation>
    </message>
    <message>
        <source>Choose every tile that would complete this hand, whatever it would score.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Elige todas las fichas que completarían esta mano, valga lo que valga.</translation>
    </message>
    <message>
        <source>What is this hand's total? The winning tile is marked.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>¿Cuál es el total de esta mano? La ficha ganadora está marcada.</translation>
    </message>
    <message>
        <source>Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Alguien tiene la mano lista. Olvida la tuya y descarta la ficha con menos riesgo de darle la victoria.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Sin intentar</translation>
    </message>
    <message>
        <source>{right} of {tries} right</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Aciertos: {right} de {tries}</translation>
    </message>
    <message>
        <source>{streak} in a row, best {best}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Racha: {streak}, récord: {best}</translation>
    </message>
    <message>
        <source>No discard is quicker.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>No hay descarte más rápido.</translation>
    </message>
    <message>
        <source>It is nearly as quick as the best.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Es casi tan rápido como el mejor.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but the coach finds this one sound for its value or safety.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Otro descarte es más rápido, pero el entrenador da este por bueno por su valor o su seguridad.</translation>
    </message>
    <message>
        <source>That takes you a step further from a win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Eso te aleja un paso de la victoria.</translation>
    </message>
    <message>
        <source>Helpful tiles after your discard: {chosen}. After the best: {best}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Fichas útiles tras tu descarte: {chosen}. Tras el mejor: {best}.</translation>
    </message>
    <message>
        <source>The chance that it gives away a win is about {chance}. For the safest tile it is {least}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>El riesgo de regalar la victoria ronda el {chance}. Con la ficha más segura es del {least}.</translation>
    </message>
    <message>
        <source>{seat} was waiting for: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{seat} esperaba: {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of tile complete it.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>
            <numerusform>La completa {n} tipo de ficha.</numerusform>
            <numerusform>La completan {n} tipos de ficha.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Te faltó: {tiles}</translation>
    </message>
    <message>
        <source>These do not complete it: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Estas no la completan: {tiles}</translation>
    </message>
    <message>
        <source>You drew the winning tile.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Robaste la ficha ganadora.</translation>
    </message>
    <message>
        <source>The winning tile came from another player.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>La ficha ganadora vino de otro jugador.</translation>
    </message>
    <message>
        <source>You are {wind}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Eres {wind}</translation>
    </message>
    <message>
        <source>Red: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Rojos: {tiles}</translation>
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
        <translation>Descartar con &amp;un clic</translation>
    </message>
    <message>
        <source>Do not offer me &amp;chows</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>&amp;No ofrecerme chows</translation>
    </message>
    <message>
        <source>Arrange my tiles by &amp;dragging</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ordenar mis &amp;fichas arrastrándolas</translation>
    </message>
    <message>
        <source>Let the guide gro&amp;up my tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Dejar &amp;que la guía agrupe mis fichas</translation>
    </message>
    <message>
        <source>Declare riichi, where the rules have that</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Declarar riichi, si las reglas lo incluyen</translation>
    </message>
    <message>
        <source>Call the hand off, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Anular la mano, si las reglas lo permiten</translation>
    </message>
    <message>
        <source>Pass everything this hand except a win, or stop doing so</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pasar en todo esta mano salvo para ganar, o dejar de hacerlo</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mayús+Izquierda, Mayús+Derecha</translation>
    </message>
    <message>
        <source>Move a tile along your hand</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mover una ficha dentro de tu mano</translation>
    </message>
    <message>
        <source>Sort your tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ordenar tus fichas</translation>
    </message>
    <message>
        <source>Open the table's options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Abrir las opciones de la mesa</translation>
    </message>
    <message>
        <source>Concealed kong: {face}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Kong oculto: {face}</translation>
    </message>
    <message>
        <source>You deal.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Repartes tú.</translation>
    </message>
    <message>
        <source>{seat} deals.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} reparte.</translation>
    </message>
    <message>
        <source>You draw {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Robas {face}.</translation>
    </message>
    <message>
        <source>{seat} draws {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} roba {face}.</translation>
    </message>
    <message>
        <source>You declare riichi, and discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Declaras riichi y descartas {face}.</translation>
    </message>
    <message>
        <source>{seat} declares riichi, and discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara riichi y descarta {face}.</translation>
    </message>
    <message>
        <source>You discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Descartas {face}.</translation>
    </message>
    <message>
        <source>{seat} discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}.</translation>
    </message>
    <message>
        <source>You lay out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Apartas {face}.</translation>
    </message>
    <message>
        <source>{seat} lays out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} aparta {face}.</translation>
    </message>
    <message>
        <source>You pick up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Recoges {face}.</translation>
    </message>
    <message>
        <source>{seat} picks up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} recoge {face}.</translation>
    </message>
    <message>
        <source>You claim it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Pides la ficha. {meld}.</translation>
    </message>
    <message>
        <source>{seat} claims it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} pide la ficha. {meld}.</translation>
    </message>
    <message>
        <source>{seat} declares a concealed kong.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara un kong oculto.</translation>
    </message>
    <message>
        <source>You declare a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Declaras un kong de {face}.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara un kong de {face}.</translation>
    </message>
    <message>
        <source>The row of discards is turned face down.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La fila de descartes se pone boca abajo.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}. You can rob it and win.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} declara un kong de {face}. Puedes robarlo y ganar.</translation>
    </message>
    <message>
        <source>{seat} discards {face}, which completes your hand.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}, que completa tu mano.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Recoge la ficha o roba del muro.</translation>
    </message>
    <message>
        <source>Your hand is complete.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Tu mano está completa.</translation>
    </message>
    <message>
        <source>Your turn. Declare a kong, or discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Te toca. Declara un kong o descarta.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile, and choose it again to discard it.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Te toca. Elige una ficha y vuelve a elegirla para descartarla.</translation>
    </message>
    <message>
        <source>A tile that you have picked up cannot be discarded in the same turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>No puedes descartar una ficha en el mismo turno en que la recoges.</translation>
    </message>
    <message>
        <source>Under these rules, four alike must be laid down as a kong.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Con estas reglas, cuatro iguales deben bajarse como kong.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Aún no es tu turno.</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Eso no es posible ahora.</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Mano nula</translation>
    </message>
    <message>
        <source>This game uses "{name}", which needs a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Esta partida usa «{name}», que requiere una versión más reciente de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Esto no es texto en UTF-8, UTF-16 ni Windows-1252.</translation>
    </message>
    <message>
        <source>These stones leave no playable board. Try fewer, or another game number.</source>
        <extracomment>games/connect/lifting.py</extracomment>
        <translation>Con estas piedras el tablero no se puede jugar. Prueba con menos o con otro número de partida.</translation>
    </message>
    <message>
        <source>Connect has no flow "{flow}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Conectar no tiene la corriente «{flow}».</translation>
    </message>
    <message>
        <source>This board takes 0 to {most} stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Este tablero admite de 0 a {most} piedras.</translation>
    </message>
    <message>
        <source>That makes {count} tiles, and pairs need an even number.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Eso da {count} fichas, y las parejas requieren un número par.</translation>
    </message>
    <message>
        <source>A game allows 0 to {most} hints or shuffles.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Una partida permite de 0 a {most} pistas o mezclas.</translation>
    </message>
    <message>
        <source>The option "{option}" contradicts an earlier one.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>La opción «{option}» contradice una anterior.</translation>
    </message>
    <message>
        <source>A board has 4 to 30 columns and 2 to 16 rows.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Un tablero tiene de 4 a 30 columnas y de 2 a 16 filas.</translation>
    </message>
    <message>
        <source>Connect has no option "{option}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Conectar no tiene la opción «{option}».</translation>
    </message>
    <message>
        <source>Connect has no shape "{shape}".</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Conectar no tiene la forma «{shape}».</translation>
    </message>
    <message>
        <source>This shape needs a board of at least {columns} × {rows}.</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Esta forma necesita un tablero de al menos {columns} × {rows}.</translation>
    </message>
    <message>
        <source>A {element} ends before it starts.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Un {element} termina antes de empezar.</translation>
    </message>
    <message>
        <source>A run of tiles has the length {count}.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Una serie de fichas tiene longitud {count}.</translation>
    </message>
    <message>
        <source>The board's "mapping" is not a list of [z, x, y] or [z, x, y, count].</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>El «mapping» del tablero no es una lista de [z, x, y] o [z, x, y, cantidad].</translation>
    </message>
    <message>
        <source>Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.</source>
        <extracomment>games/solitaire/formats/xmahjongg.py</extracomment>
        <translation>La línea {number} no es una ficha: «{line}» debería tener tres números enteros: fila, columna y capa.</translation>
    </message>
    <message>
        <source>The pack has no layouts.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>El paquete no tiene diseños.</translation>
    </message>
    <message>
        <source>A pack inside a pack is not opened. Unpack the outer one and import the folder.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>No se abre un paquete dentro de otro. Descomprime el exterior e importa la carpeta.</translation>
    </message>
    <message>
        <source>The pack is damaged or incomplete. Download it again.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>El paquete está dañado o incompleto. Descárgalo de nuevo.</translation>
    </message>
    <message>
        <source>The pack has more than {limit} files.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>El paquete tiene más de {limit} archivos.</translation>
    </message>
    <message>
        <source>The pack holds more than {limit} MB. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>El paquete contiene más de {limit} MB. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>The pack has a password. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>El paquete tiene contraseña. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>The pack is compressed in an unusual way. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>El paquete usa una compresión poco habitual. Descomprímelo e importa la carpeta.</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Combo</source>
        <extracomment>ui/connect/figures.py</extracomment>
        <translation>Combo</translation>
    </message>
    <message>
        <source>The hand has no yaku, and a win needs one. Dora do not count.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>La mano no tiene yaku, y hace falta uno. Los dora no cuentan.</translation>
    </message>
    <message>
        <source>Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Parejas {pairs} + bonus de tiempo {time} + mezclas sin usar {shuffles}</translation>
    </message>
    <message>
        <source>A game in progress needs a newer version of Mahjong Connect, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Una partida en curso requiere una versión más reciente de Mahjong Connect y se deja como está.</translation>
    </message>
    <message>
        <source>{path} cannot be read just now, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} no se puede leer ahora mismo y se deja como está.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Siguiente ta&amp;blero</translation>
    </message>
    <message>
        <source>&amp;My Other Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Mi o&amp;tra partida</translation>
    </message>
    <message>
        <source>Other game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>ui/kit/ranking.py</extracomment>
        <translation>Diez mejores</translation>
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
        <translation>Repetición</translation>
    </message>
    <message numerus="yes">
        <source>After this pair, with {n} tiles left, the board could not be cleared without a shuffle.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Tras esta pareja, con {n} ficha restante, el tablero no se podía despejar sin mezclar.</numerusform>
            <numerusform>Tras esta pareja, con {n} fichas restantes, el tablero no se podía despejar sin mezclar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board was lost between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>El tablero se perdió entre la jugada {first} y la {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} punto.</numerusform>
            <numerusform>{n} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was a replay, so it enters no top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Este reparto era repetido, así que no entra en los diez mejores.</translation>
    </message>
    <message>
        <source>Number {place} in your top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Puesto {place} entre tus diez mejores.</translation>
    </message>
    <message>
        <source>A stone is in the way, and no line can cross it.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Hay una piedra en medio, y ninguna línea puede cruzarla.</translation>
    </message>
    <message>
        <source>With pushing a line may turn only once, and no push brings these two into line.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Con empuje la línea solo puede girar una vez, y ningún empuje alinea estas dos fichas.</translation>
    </message>
    <message>
        <source>These two need a push: drag one into line with the other.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Estas dos necesitan un empuje: arrastra una hasta alinearla con la otra.</translation>
    </message>
    <message>
        <source>There is nothing to push that way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No hay nada que empujar en esa dirección.</translation>
    </message>
    <message>
        <source>The gap is too short to push these tiles that far.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>El hueco es demasiado corto para empujar tanto estas fichas.</translation>
    </message>
    <message>
        <source>No need to shuffle: the last pair can be taken.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No hace falta mezclar: la última pareja se puede retirar.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a shuffle.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>No cuenta para tu récord porque mezclaste las fichas.</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Parejas libres</translation>
    </message>
    <message>
        <source>End game</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Next layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Siguiente diseño</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Conservar el diseño</translation>
    </message>
    <message>
        <source>Game ended</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>End this game?</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
        <source>Solitaire race</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Carrera de Solitario</translation>
    </message>
    <message>
        <source>That tile is not free: it needs nothing on top, and its left or its right side open.</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Esa ficha no está libre: no debe tener nada encima, y sí un lado abierto, izquierdo o derecho.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>La vuelta al mundo</translation>
    </message>
    <message>
        <source>Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gana una mano con cada reglamento: Hong Kong, Clásico, Oficial chino y Riichi.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Con diploma</translation>
    </message>
    <message>
        <source>Finish every lesson of the course for beginners.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Termina todas las lecciones del curso para principiantes.</translation>
    </message>
    <message>
        <source>Well Drilled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>En forma</translation>
    </message>
    <message>
        <source>Give 100 right answers in the drills.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Acierta 100 respuestas en los ejercicios.</translation>
    </message>
    <message>
        <source>Ten in a Row</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Diez seguidas</translation>
    </message>
    <message>
        <source>Give ten right answers in a row in one drill.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Acierta diez respuestas seguidas en un ejercicio.</translation>
    </message>
    <message>
        <source>Review a &amp;Riichi Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Repasar un registro de &amp;Riichi…</translation>
    </message>
    <message>
        <source>Export as an m&amp;jai Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>E&amp;xportar como registro mjai…</translation>
    </message>
    <message>
        <source>&amp;Learn Table Mahjong…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Aprender Mahjong de &amp;mesa…</translation>
    </message>
    <message>
        <source>Score Pa&amp;d…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>An&amp;otador…</translation>
    </message>
    <message>
        <source>Riichi logs in mjai</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Registros de Riichi en mjai</translation>
    </message>
    <message>
        <source>Export as an mjai Log</source>
        <extracomment>ui/table/dialogs/export.py</extracomment>
        <translation>Exportar como registro mjai</translation>
    </message>
    <message>
        <source>Red fives:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Cincos rojos:</translation>
    </message>
    <message>
        <source>A {tile} is red</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Un {tile} es rojo</translation>
    </message>
    <message>
        <source>Use This Hand</source>
        <extracomment>ui/table/dialogs/hand_entry/dialog.py</extracomment>
        <translation>Usar esta mano</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles, counting a kong as three.</source>
        <extracomment>ui/table/dialogs/hand_entry/draft.py</extracomment>
        <translation>Una mano que no ganó tiene 13 fichas, contando un kong como tres.</translation>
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
        <translation>El grupo se pidió</translation>
    </message>
    <message>
        <source>Click the chow's lowest tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Haz clic en la ficha más baja del chow:</translation>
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
        <translation>Quitar el indicador {tiles}</translation>
    </message>
    <message>
        <source>This hand was won on a discard, so it cannot be self-drawn.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Esta mano se ganó con un descarte, así que no puede ser del muro.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Añade {n} ficha más.</numerusform>
            <numerusform>Añade {n} fichas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its score if it did not win. Otherwise, add the winning tile.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Esta es su puntuación si no ganó. Si ganó, añade la ficha ganadora.</translation>
    </message>
    <message>
        <source>House Rules</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Thursday club</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Club de los jueves</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>save under this name</comment>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Basadas en:</translation>
    </message>
    <message>
        <source>Other house rules have this name already.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Ya hay otras reglas de la casa con este nombre.</translation>
    </message>
    <message>
        <source>Give them a name, and they are offered in New Game, the calculator and the score pad.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Ponles nombre y aparecerán en Nueva partida, en la calculadora y en el anotador.</translation>
    </message>
    <message>
        <source>Delete the house rules "{name}"?</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>¿Eliminar las reglas de la casa «{name}»?</translation>
    </message>
    <message>
        <source>Games and evenings that use them stay as they are.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Las partidas y veladas que las usan no cambian.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Review a Riichi Log</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Repasar un registro de Riichi</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Jugador que repasar</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Began as</source>
        <comment>a wind</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Empezó como</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Puesto</translation>
    </message>
    <message numerus="yes">
        <source>{n} hands</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>
            <numerusform>{n} mano</numerusform>
            <numerusform>{n} manos</numerusform>
        </translation>
    </message>
    <message>
        <source>The log stops before the game ends. Its whole hands can be reviewed.</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>El registro se corta antes del final de la partida. Se pueden repasar sus manos completas.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Whose play do you want to review?</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>¿De quién quieres repasar el juego?</translation>
    </message>
    <message>
        <source>These rules are for four players.</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Estas reglas son para cuatro jugadores.</translation>
    </message>
    <message>
        <source>Choose Quick, for two to six</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Elegir Rápida, de dos a seis</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Reglas de la &amp;casa…</translation>
    </message>
    <message>
        <source>&amp;Your own:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Propias:</translation>
    </message>
    <message>
        <source>Level of {seat}</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nivel de {seat}</translation>
    </message>
    <message>
        <source>O&amp;thers:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Ot&amp;ras:</translation>
    </message>
    <message>
        <source>All &amp;rule sets</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Todos los reglamentos</translation>
    </message>
    <message>
        <source>Choose house rules</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Elige reglas de la casa</translation>
    </message>
    <message>
        <source>None yet: change the options, and name them</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Aún no hay: cambia las opciones y ponles nombre</translation>
    </message>
    <message>
        <source>Hands weighed</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Manos evaluadas</translation>
    </message>
    <message>
        <source>Weighing hands: %v of %m</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Evaluando manos: %v de %m</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Seguir desde aquí</translation>
    </message>
    <message>
        <source>As practice, which counts for nothing</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Como práctica, que no cuenta</translation>
    </message>
    <message>
        <source>Points lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Puntos perdidos</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>{cost} lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Pérdida: {cost}</translation>
    </message>
    <message>
        <source>You chose: {move}. On average that loses {cost} points.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Elegiste: {move}. En promedio, eso pierde {cost} puntos.</translation>
    </message>
    <message numerus="yes">
        <source>{sound} of {n} decisions sound</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>
            <numerusform>{sound} de {n} decisión acertada</numerusform>
            <numerusform>{sound} de {n} decisiones acertadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} points lost in all</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>{cost} puntos perdidos en total</translation>
    </message>
    <message>
        <source>The score of each hand</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Los puntos de cada mano</translation>
    </message>
    <message>
        <source>Daily hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mano del día</translation>
    </message>
    <message>
        <source>Logs are reviewed one at a time. This is {name}.</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Los registros se repasan de uno en uno. Este es {name}.</translation>
    </message>
    <message>
        <source>In my language</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>En mi idioma</translation>
    </message>
    <message>
        <source>In romanised Japanese</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>En japonés romanizado</translation>
    </message>
    <message>
        <source>&amp;Riichi terms:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Términos de Riic&amp;hi:</translation>
    </message>
    <message>
        <source>Show the &amp;wall being built and broken, under traditional rules</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mostrar cómo se levanta y se a&amp;bre el muro (reglas tradicionales)</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Scoring and patterns</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Puntuación y combinaciones</translation>
    </message>
    <message>
        <source>You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a pair. The quickest way to learn is Learn Table Mahjong, in the Help menu.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Tienes 13 fichas. En cada turno robas una y descartas otra, hasta que la ficha 14 completa cuatro grupos y una pareja. Lo más rápido es Aprender Mahjong de mesa, en el menú Ayuda.</translation>
    </message>
    <message>
        <source>Under these rules</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Con estas reglas</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won, or is ready when the wall runs out.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>El reparto pasa a la derecha, salvo que el repartidor gane o tenga la mano lista al agotarse el muro.</translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, those who are not ready pay those who are.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si el muro se agota antes de que alguien gane, quienes no tienen la mano lista pagan a quienes sí.</translation>
    </message>
    <message>
        <source>A concealed kong lies face down, and the others do not learn which tile it is.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Un kong oculto queda boca abajo, y los demás no saben de qué ficha es.</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons and drills</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Lecciones y ejercicios</translation>
    </message>
    <message>
        <source>Score pad</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Keep the score at a real table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Lleva los puntos en una mesa real</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Win it at the table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Gánala en la mesa</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>ui/table/logs.py</extracomment>
        <translation>Leyendo {name}…</translation>
    </message>
    <message>
        <source>Score Pad</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Hands so far. Choose one to correct it.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Manos jugadas. Elige una para corregirla.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Velada</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the deals of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>&amp;New Evening…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Nueva velada…</translation>
    </message>
    <message>
        <source>&amp;Earlier Evenings…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Veladas &amp;anteriores…</translation>
    </message>
    <message>
        <source>Names and &amp;Rules…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Nombres y &amp;reglas…</translation>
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
        <translation>Mano</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Corregir la mano {number}</translation>
    </message>
    <message>
        <source>The hand in one line</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>La mano en una línea</translation>
    </message>
    <message>
        <source>Or type: {example}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>O escribe: {example}</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>&amp;Note It</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Anotar</translation>
    </message>
    <message>
        <source>&amp;Strike Out</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Tachar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The tiles of {name}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Fichas de {name}</translation>
    </message>
    <message>
        <source>Evenings</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Veladas</translation>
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
        <translation>¿Eliminar esta velada?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿Quién ganó?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>From whom?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿De quién?</translation>
    </message>
    <message>
        <source>The wall</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>El muro</translation>
    </message>
    <message>
        <source>How the hand ended</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Cómo terminó la mano</translation>
    </message>
    <message>
        <source>Who earned it?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿Quién lo logró?</translation>
    </message>
    <message>
        <source>Who was ready?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿Quién tenía la mano lista?</translation>
    </message>
    <message>
        <source>Who put down a stick?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿Quién puso un palito?</translation>
    </message>
    <message>
        <source>Penalt&amp;y</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Penalización</translation>
    </message>
    <message>
        <source>Who is liable for feeding the hand?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>¿Quién responde por dar las fichas?</translation>
    </message>
    <message>
        <source>Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Negativo para quien paga, positivo para quien cobra. Sin ganador elegido, el reparto no pasa.</translation>
    </message>
    <message>
        <source>Penalty for {name}</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Penalización de {name}</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Sin ganador</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>{name}, {value}, from {giver}</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, de {giver}</translation>
    </message>
    <message>
        <source>{name}, {value}, self-drawn</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, del muro</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Nadie paga.</translation>
    </message>
    <message>
        <source>Place</source>
        <comment>rank in a game</comment>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Names and Rules</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nombres y reglas</translation>
    </message>
    <message>
        <source>New Evening</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nueva velada</translation>
    </message>
    <message>
        <source>&amp;Draw for Seats</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>&amp;Sortear asientos</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>Next to deal</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Próximo repartidor</translation>
    </message>
    <message>
        <source>First dealer</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Primer repartidor</translation>
    </message>
    <message>
        <source>Final scores</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Reparte {name}</translation>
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
            <numerusform>{n} palito en la mesa</numerusform>
            <numerusform>{n} palitos en la mesa</numerusform>
        </translation>
    </message>
    <message>
        <source>Place {place}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Puesto {place}</translation>
    </message>
    <message>
        <source>The evening goes to {names}</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>La velada es para {names}</translation>
    </message>
    <message>
        <source>Any hand can still be corrected: choose it in the list.</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Aún puedes corregir cualquier mano: elígela en la lista.</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <comment>enter a hand's tiles</comment>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Fichas…</translation>
    </message>
    <message>
        <source>Enter the tiles</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Introducir las fichas</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Reúne cuatro grupos y una pareja. Haz clic dos veces en una ficha para descartarla. El resto lo enseñan unas breves lecciones.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Take &amp;Back a Move, as Practice</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Re&amp;tirar una jugada, como práctica</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing. Your real game waits under My game.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Esto es una práctica y no cuenta. Tu partida real te espera en Mi partida.</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Esto es una práctica y no cuenta.</translation>
    </message>
    <message>
        <source>This game has no deal code. Save As makes a file of it.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Esta partida no tiene código de reparto. Con Guardar como se guarda en un archivo.</translation>
    </message>
    <message>
        <source>The patterns</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Las combinaciones</translation>
    </message>
    <message>
        <source>In each example, melds lie apart on the left, and the winning tile has a frame.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>En cada ejemplo, los grupos declarados van aparte, a la izquierda, y la ficha ganadora lleva un marco.</translation>
    </message>
    <message>
        <source>Find a pattern</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Buscar una combinación</translation>
    </message>
    <message>
        <source>No pattern has these words.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Ninguna combinación tiene estas palabras.</translation>
    </message>
    <message>
        <source>Not counted besides: {patterns}.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>No se suma con: {patterns}.</translation>
    </message>
    <message>
        <source>Example: {tiles}</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Ejemplo: {tiles}</translation>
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
            <numerusform>ficha</numerusform>
            <numerusform>fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are shuffled and built into a wall, two high.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Las fichas se mezclan y se levanta un muro de dos pisos.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. The highest are tied, and throw again.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jugador tira un dado para elegir repartidor. Los más altos empatan y vuelven a tirar.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. Yours is the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jugador tira un dado para elegir repartidor. El tuyo es el más alto.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. {seat} throws the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jugador tira un dado para elegir repartidor. {seat} saca el más alto.</translation>
    </message>
    <message>
        <source>The stack at the break is lifted onto the end of the wall. These are the loose tiles.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>La pila de la abertura se coloca sobre el final del muro. Son las fichas sueltas.</translation>
    </message>
    <message>
        <source>The dealer throws {total}. Counting round to the right, that picks this side of the wall.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>El repartidor saca {total}. Contando hacia la derecha, toca este lado del muro.</translation>
    </message>
    <message>
        <source>The dice show {total}, so the wall is broken after that many stacks.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Los dados marcan {total}, así que el muro se abre tras ese número de pilas.</translation>
    </message>
    <message>
        <source>Each player takes four tiles three times, and then one. The dealer takes one more.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Cada jugador toma cuatro fichas tres veces, y luego una. El repartidor toma una más.</translation>
    </message>
    <message>
        <source>With your red five</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Con tu cinco rojo</translation>
    </message>
    <message>
        <source>&amp;Pass everything this hand, except a win</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>&amp;Pasar en todo esta mano, salvo para ganar</translation>
    </message>
    <message>
        <source>&amp;Sort my tiles</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>&amp;Ordenar mis fichas</translation>
    </message>
    <message>
        <source>Passing all</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Pasando</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>at the table</comment>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Complete, but not worth enough</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Completa, pero no vale lo suficiente</translation>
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
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Part-set</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>A medias</translation>
    </message>
    <message>
        <source>Special hand</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Mano especial</translation>
    </message>
    <message>
        <source>Spare</source>
        <comment>tiles that go with nothing</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Sobra</translation>
    </message>
    <message>
        <source>Chance that it gives away a win: {chance}</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Riesgo de regalar la victoria: {chance}</translation>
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
        <translation>Tú decides</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you declare. Grey ones would not leave you ready.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Elige la ficha que descartas al declarar. Las grises no dejarían la mano lista.</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>a player's turn</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Bonus</source>
        <comment>flowers and seasons</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Extras</translation>
    </message>
    <message>
        <source>{step} Click to skip.</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>{step} Haz clic para omitir.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Choose a tile in your hand.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Elige una ficha de tu mano.</translation>
    </message>
    <message>
        <source>Follow the lesson on the right.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Sigue la lección de la derecha.</translation>
    </message>
    <message>
        <source>That one is: {face}. Try the marked tile.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Esa es: {face}. Prueba con la ficha marcada.</translation>
    </message>
    <message>
        <source>Not that one. Try the marked move.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Esa no. Prueba la jugada marcada.</translation>
    </message>
    <message>
        <source>The others are playing…</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Los demás están jugando…</translation>
    </message>
    <message>
        <source>Your choice</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Tu elección</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Tu mano</translation>
    </message>
    <message>
        <source>In your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>En tu mano</translation>
    </message>
    <message>
        <source>Claimed</source>
        <comment>sets</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Bonus tiles</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Fichas de bonificación</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Next question</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Progreso de la lección</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>¡Lección completada!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Esa no. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Learn Table Mahjong</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Aprender Mahjong de mesa</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Empezar la &amp;lección</translation>
    </message>
    <message>
        <source>Drills</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Endless questions, each with its answer explained.</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Preguntas sin fin, con cada respuesta explicada.</translation>
    </message>
    <message>
        <source>From the beginning</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Desde el principio</translation>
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
        <translation>Hecha</translation>
    </message>
    <message>
        <source>Average place</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Puesto medio</translation>
    </message>
    <message>
        <source>Wins given away</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Victorias regaladas</translation>
    </message>
    <message>
        <source>Any opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Cualquier rival</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Niveles mixtos</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Rivales</translation>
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
            <numerusform>Queda {n} por evaluar…</numerusform>
            <numerusform>Quedan {n} por evaluar…</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found nothing to improve.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>El entrenador no encontró nada que mejorar.</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Elegiste: {move}</translation>
    </message>
    <message>
        <source>The coach's choice: {hint}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>El entrenador elige: {hint}</translation>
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
        <translation>Le toca a {seat}.</translation>
    </message>
    <message>
        <source>Touch a tile to see what would help without it</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Toca una ficha para ver qué te serviría sin ella</translation>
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
        <translation>Robar del muro</translation>
    </message>
    <message>
        <source>Declare riichi and discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Declarar riichi y descartar {face}</translation>
    </message>
    <message>
        <source>That plays for “{aim}”, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Así vas a por «{aim}», que al ganar vale {score} o más.</translation>
    </message>
    <message>
        <source>You could win now, but “{aim}” is near, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Podrías ganar ya, pero estás cerca de «{aim}», que al ganar vale {score} o más.</translation>
    </message>
    <message numerus="yes">
        <source>That is the quickest way: {n} unseen tiles would then bring you nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Es lo más rápido: {n} ficha sin ver te acercaría entonces a la victoria.</numerusform>
            <numerusform>Es lo más rápido: {n} fichas sin ver te acercarían entonces a la victoria.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another move is quicker, but on balance this one does slightly better.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Otra jugada es más rápida, pero en conjunto esta es algo mejor.</translation>
    </message>
    <message>
        <source>Ready, but not worth enough</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Lista, pero no vale lo suficiente</translation>
    </message>
    <message>
        <source>Ready for a self-draw only</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Lista solo para ganar del muro</translation>
    </message>
    <message numerus="yes">
        <source>A step back: {n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Un paso atrás: a {n} ficha de ganar</numerusform>
            <numerusform>Un paso atrás: a {n} fichas de ganar</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes an extra draw to get back to where you are</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>hace falta un robo más para volver a donde estás</translation>
    </message>
    <message>
        <source>Pung</source>
        <comment>a set, not the claim</comment>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Pung</translation>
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
            <numerusform>queda {n}</numerusform>
            <numerusform>quedan {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>The wall has run out, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>El muro se agotó y nadie puntúa.</translation>
    </message>
    <message>
        <source>{seat} wins the hand</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gana la mano</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>¡Ganas la mano!</translation>
    </message>
    <message>
        <source>With {face}, drawn from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Con {face}, del muro.</translation>
    </message>
    <message>
        <source>With {face}, taken from {seat}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Con {face}, ficha que dio {seat}.</translation>
    </message>
    <message>
        <source>With {face}, taken from you.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Con {face}, ficha que diste tú.</translation>
    </message>
    <message>
        <source>Each loser owes {total}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada perdedor debe {total}: {gain} en total.</translation>
    </message>
    <message>
        <source>The dealer is paid double, so each loser owes {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>El repartidor cobra el doble, así que cada perdedor debe {double}: {gain} en total.</translation>
    </message>
    <message>
        <source>Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Cada perdedor debe {total}, pero el repartidor debe el doble, {double}: {gain} en total.</translation>
    </message>
    <message>
        <source>Whoever gave the winning tile pays it all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quien dio la ficha ganadora lo paga todo.</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La próxima la repartes tú.</translation>
    </message>
    <message>
        <source>{seat} deals next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La próxima la reparte {seat}.</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>a kong</comment>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>oculto</translation>
    </message>
    <message>
        <source>from you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de ti</translation>
    </message>
    <message>
        <source>from {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de {seat}</translation>
    </message>
    <message>
        <source>discarded by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>descarte tuyo</translation>
    </message>
    <message>
        <source>discarded by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>descarte de {seat}</translation>
    </message>
    <message>
        <source>straight from the draw</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>recién robada</translation>
    </message>
    <message>
        <source>declaring riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>al declarar riichi</translation>
    </message>
    <message>
        <source>taken by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>la tomaste tú</translation>
    </message>
    <message>
        <source>taken by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>la tomó {seat}</translation>
    </message>
    <message numerus="yes">
        <source>{n} concealed tiles</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>{n} ficha oculta</numerusform>
            <numerusform>{n} fichas ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Has declared riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Ha declarado riichi</translation>
    </message>
    <message>
        <source>Bonus tiles: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Fichas de bonificación: {tiles}</translation>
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
            <numerusform>Queda {n} ficha en el muro</numerusform>
            <numerusform>Quedan {n} fichas en el muro</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Dados: {dice}</translation>
    </message>
    <message>
        <source>New Table Game</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nueva partida de mesa</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Todas las &amp;opciones</translation>
    </message>
    <message>
        <source>Another seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Jugadores:</translation>
    </message>
    <message>
        <source>{seat}:</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>{seat}:</translation>
    </message>
    <message>
        <source>One hand of a few minutes, for two to six players. The best place to start.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Una mano de pocos minutos, para dos a seis jugadores. Ideal para empezar.</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>La partida</translation>
    </message>
    <message numerus="yes">
        <source>{n} wind rounds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>
            <numerusform>{n} ronda de viento</numerusform>
            <numerusform>{n} rondas de viento</numerusform>
        </translation>
    </message>
    <message>
        <source>Length:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Duración:</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Un número de manos</translation>
    </message>
    <message>
        <source>Hands:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Manos:</translation>
    </message>
    <message>
        <source>Whoever throws the highest die</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quien saque el dado más alto</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>First dealer:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Primer repartidor:</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After winning</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Tras ganar</translation>
    </message>
    <message>
        <source>After winning, or a drawn hand</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Tras ganar o una mano nula</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>The dealer stays:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>El repartidor repite:</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading over options</comment>
        <extracomment>games/table/options.py</extracomment>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Flowers and seasons as bonus tiles</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Flores y estaciones como bonificación</translation>
    </message>
    <message>
        <source>Not shown</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>No se muestra</translation>
    </message>
    <message>
        <source>One throw of the dice</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Una tirada de dados</translation>
    </message>
    <message>
        <source>Two throws, with loose tiles</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Dos tiradas, con fichas sueltas</translation>
    </message>
    <message>
        <source>Breaking the wall:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Apertura del muro:</translation>
    </message>
    <message>
        <source>Tiles never drawn:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Fichas que no se roban:</translation>
    </message>
    <message>
        <source>Discards lie in one shared row</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Los descartes van en una fila común</translation>
    </message>
    <message>
        <source>The next player may pick up any discard</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>El siguiente puede recoger cualquier descarte</translation>
    </message>
    <message>
        <source>Four alike must be laid down</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Es obligatorio bajar cuatro iguales</translation>
    </message>
    <message>
        <source>A concealed kong can be robbed</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Se puede robar un kong oculto</translation>
    </message>
    <message>
        <source>One tile</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Una ficha</translation>
    </message>
    <message>
        <source>The middle two</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Las dos centrales</translation>
    </message>
    <message>
        <source>A concealed kong shows:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong oculto muestra:</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Seat and round winds score</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Puntúan el viento propio y el de ronda</translation>
    </message>
    <message>
        <source>A kong scores as a pung</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong puntúa como un pung</translation>
    </message>
    <message numerus="yes">
        <source>{n} doubles</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>
            <numerusform>{n} doble</numerusform>
            <numerusform>{n} dobles</numerusform>
        </translation>
    </message>
    <message>
        <source>Three concealed triplets:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Tres tríos ocultos:</translation>
    </message>
    <message>
        <source>Limit:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Límite:</translation>
    </message>
    <message>
        <source>Nobody: the winner adds the total</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Nadie: quien gana suma el total</translation>
    </message>
    <message>
        <source>All the others</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Todos los demás</translation>
    </message>
    <message>
        <source>The discarder, for all</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quien descarta, por todos</translation>
    </message>
    <message>
        <source>Who pays:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quién paga:</translation>
    </message>
    <message>
        <source>The dealer pays and receives double</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>El repartidor paga y cobra el doble</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Paso {step} de {steps}</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Semilla {seed}</translation>
    </message>
    <message>
        <source>The hand is complete, but worth too little to win with.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La mano está completa, pero vale demasiado poco para ganar.</translation>
    </message>
    <message>
        <source>Winners: {seats}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ganadores: {seats}</translation>
    </message>
    <message>
        <source>Best hand</source>
        <extracomment>ui/table/overview.py</extracomment>
        <translation>Mejor mano</translation>
    </message>
    <message>
        <source>Next hand</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Siguiente mano</translation>
    </message>
    <message>
        <source>Final placings</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Clasificación final</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Ver la mesa</translation>
    </message>
    <message>
        <source>You can win now! Choose Mahjong, or repeat your move to give up the win.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>¡Ya puedes ganar! Elige Mahjong, o repite tu jugada para renunciar.</translation>
    </message>
    <message>
        <source>{face} raised. Choose it again to discard it.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Levantaste {face}. Vuelve a elegir la ficha para descartarla.</translation>
    </message>
    <message>
        <source>Point at a tile to see what would help without it</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Señala una ficha para ver qué ayudaría sin ella</translation>
    </message>
    <message>
        <source>Without {face}: {useful}</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Sin {face}: {useful}</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>of a game</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mano</translation>
    </message>
    <message>
        <source>You chose</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Elegiste</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>The points given up on average, judged on what you could see</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Los puntos perdidos en promedio, según lo que podías ver</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Tus decisiones más costosas</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Evaluando tus decisiones…</translation>
    </message>
    <message>
        <source>The expert finds nothing to improve in this hand.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>El experto no ve nada que mejorar en esta mano.</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Las fichas están repartidas.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mejor: {move}</translation>
    </message>
    <message>
        <source>You chose: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Elegiste: {move}.</translation>
    </message>
    <message>
        <source>A sound choice: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Buena elección: {move}.</translation>
    </message>
    <message>
        <source>{face}, just drawn</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, ficha recién robada</translation>
    </message>
    <message>
        <source>{face}, tile {place} of {count}</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, ficha {place} de {count}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>Melded pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung expuesto de simples</translation>
    </message>
    <message>
        <source>Concealed pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung oculto de simples</translation>
    </message>
    <message>
        <source>Melded pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung expuesto de mayores</translation>
    </message>
    <message>
        <source>Concealed pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung oculto de mayores</translation>
    </message>
    <message>
        <source>Melded kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong expuesto de simples</translation>
    </message>
    <message>
        <source>Concealed kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong oculto de simples</translation>
    </message>
    <message>
        <source>Melded kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong expuesto de mayores</translation>
    </message>
    <message>
        <source>Concealed kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong oculto de mayores</translation>
    </message>
    <message>
        <source>Pair of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pareja de dragones</translation>
    </message>
    <message>
        <source>Pair of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pareja del viento propio</translation>
    </message>
    <message>
        <source>Pair of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pareja del viento de ronda</translation>
    </message>
    <message>
        <source>Self-drawn winning tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ficha ganadora del muro</translation>
    </message>
    <message>
        <source>One chance</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Espera única</translation>
    </message>
    <message>
        <source>Concealed hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mano oculta</translation>
    </message>
    <message>
        <source>Bonus tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ficha de bonificación</translation>
    </message>
    <message>
        <source>Triplet of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trío de dragones</translation>
    </message>
    <message>
        <source>Triplet of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trío del viento propio</translation>
    </message>
    <message>
        <source>Triplet of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trío del viento de ronda</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tres dragones pequeños</translation>
    </message>
    <message>
        <source>Four triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cuatro tríos</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tres tríos ocultos</translation>
    </message>
    <message>
        <source>Out on the last tile of the wall</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Con la última ficha del muro</translation>
    </message>
    <message>
        <source>Out on the last discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Con el último descarte</translation>
    </message>
    <message>
        <source>Out by robbing a kong</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Robando un kong</translation>
    </message>
    <message>
        <source>Out on a kong's replacement</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Con el reemplazo de un kong</translation>
    </message>
    <message>
        <source>Straight from 1 to 9</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Escalera del 1 al 9</translation>
    </message>
    <message>
        <source>Exactly 20 points</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Justo 20 puntos</translation>
    </message>
    <message>
        <source>All simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Todo simples</translation>
    </message>
    <message>
        <source>A major in every group</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Una mayor en cada grupo</translation>
    </message>
    <message>
        <source>One suit with honours</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un palo con honores</translation>
    </message>
    <message>
        <source>One suit only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un solo palo</translation>
    </message>
    <message>
        <source>Own flower and season</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Flor y estación propias</translation>
    </message>
    <message>
        <source>All four flowers</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Las cuatro flores</translation>
    </message>
    <message>
        <source>All four seasons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Las cuatro estaciones</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cuatro tríos ocultos</translation>
    </message>
    <message>
        <source>Honours only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Solo honores</translation>
    </message>
    <message>
        <source>Three dragon triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tres tríos de dragones</translation>
    </message>
    <message>
        <source>Four wind triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cuatro tríos de vientos</translation>
    </message>
    <message>
        <source>Only 1s and 9s</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Solo unos y nueves</translation>
    </message>
    <message>
        <source>The dealer's dealt hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mano inicial del repartidor</translation>
    </message>
    <message>
        <source>Out on the dealer's first discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Con el primer descarte del repartidor</translation>
    </message>
    <message>
        <source>Out on the first draw</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Con el primer robo</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trece huérfanos</translation>
    </message>
    <message>
        <source>Majors are 1s, 9s, winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Las mayores son los unos, los nueves, los vientos y los dragones.</translation>
    </message>
    <message>
        <source>Simples are the 2s to 8s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Las simples van del 2 al 8.</translation>
    </message>
    <message>
        <source>The wind on your badge; the dealer is East.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>El viento de tu insignia; el repartidor es el Este.</translation>
    </message>
    <message>
        <source>The wind that names the round.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>El viento que da nombre a la ronda.</translation>
    </message>
    <message>
        <source>A win before anybody has claimed a set or declared a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ganar antes de que nadie pida un grupo o declare un kong.</translation>
    </message>
    <message>
        <source>For any complete hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Por cualquier mano completa.</translation>
    </message>
    <message>
        <source>It came from the wall, not from another player.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Salió del muro, no de otro jugador.</translation>
    </message>
    <message>
        <source>Only one kind of tile could finish the hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Solo un tipo de ficha podía completar la mano.</translation>
    </message>
    <message>
        <source>Nothing was claimed before the winning tile.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>No se pidió nada antes de la ficha ganadora.</translation>
    </message>
    <message>
        <source>Each flower or season.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cada flor o estación.</translation>
    </message>
    <message>
        <source>A triplet is a pung or a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un trío es un pung o un kong.</translation>
    </message>
    <message>
        <source>Triplets of two dragons, and a pair of the third.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tríos de dos dragones y una pareja del tercero.</translation>
    </message>
    <message>
        <source>Pungs and kongs only, with no chow.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Solo pungs y kongs, sin ningún chow.</translation>
    </message>
    <message>
        <source>Pungs or kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pungs o kongs formados sin pedir ninguna ficha.</translation>
    </message>
    <message>
        <source>Won with the tile that another player was making a kong with.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ganar con la ficha con la que otro jugador formaba un kong.</translation>
    </message>
    <message>
        <source>Won with the tile drawn after a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ganar con la ficha robada tras un kong.</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Los chows 123, 456 y 789 de un mismo palo.</translation>
    </message>
    <message>
        <source>No points but those for winning, bonus tiles aside.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sin más puntos que los de ganar, aparte de las fichas de bonificación.</translation>
    </message>
    <message>
        <source>No 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ningún 1, 9, viento ni dragón.</translation>
    </message>
    <message>
        <source>Each set and the pair has a 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Cada grupo y la pareja tienen un 1, un 9, un viento o un dragón.</translation>
    </message>
    <message>
        <source>Honours are the winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Los honores son los vientos y los dragones.</translation>
    </message>
    <message>
        <source>The first of each belongs to East, the second to South, and so on.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>La primera de cada serie es del Este, la segunda del Sur, y así sucesivamente.</translation>
    </message>
    <message>
        <source>One of each 1, 9, wind and dragon, and a second of any of them.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un ejemplar de cada 1, 9, viento y dragón, y uno de ellos repetido.</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Límite</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>
            <numerusform>{n} punto</numerusform>
            <numerusform>{n} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit hand</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Mano límite</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>{points} points times {factor}, held to the limit</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} puntos × {factor}, hasta el límite</translation>
    </message>
    <message>
        <source>{points} points times {factor}</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} puntos × {factor}</translation>
    </message>
    <message>
        <source>Standings</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Pide la ficha, recógela o roba del muro.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, or pass.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} descarta {face}. Pide la ficha o pasa.</translation>
    </message>
    <message>
        <source>Your turn. You may declare riichi, or just discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Te toca. Puedes declarar riichi o solo descartar.</translation>
    </message>
    <message>
        <source>Your turn. You may call this hand off, or play on with a discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Te toca. Puedes anular esta mano o descartar y seguir.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile to discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Te toca. Elige una ficha para descartar.</translation>
    </message>
    <message>
        <source>First answer the tile on offer, with one of the buttons.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Decide primero sobre la ficha ofrecida, con uno de los botones.</translation>
    </message>
    <message>
        <source>Ready: {seats}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Con la mano lista: {seats}.</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>¡Ganas la partida!</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>¡Compartes el primer puesto!</translation>
    </message>
    <message>
        <source>{seat} wins the game</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gana la partida</translation>
    </message>
    <message>
        <source>The game ends in a tie</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La partida termina en empate</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of {n} hands.</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>
            <numerusform>Ganaste {won} de {n} mano.</numerusform>
            <numerusform>Ganaste {won} de {n} manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} gets the tile: a pung or a kong comes first.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} se lleva la ficha: un pung o un kong tiene prioridad.</translation>
    </message>
    <message>
        <source>Another player wins on the same tile, and is earlier in turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Otro jugador gana con la misma ficha y su turno va antes.</translation>
    </message>
    <message>
        <source>Another player wins on that tile, which comes before your claim.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Otro jugador gana con esa ficha, y eso tiene prioridad.</translation>
    </message>
    <message>
        <source>Chart of the scores after each hand</source>
        <extracomment>ui/table/dialogs/standings.py</extracomment>
        <translation>Gráfico de las puntuaciones tras cada mano</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Four rounds</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Cuatro rondas</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>
            <numerusform>{n} jugador</numerusform>
            <numerusform>{n} jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>own options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>opciones propias</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Sur</translation>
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
        <translation>Ronda Este</translation>
    </message>
    <message>
        <source>South round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ronda Sur</translation>
    </message>
    <message>
        <source>West round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ronda Oeste</translation>
    </message>
    <message>
        <source>North round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ronda Norte</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mano {number} de {count}</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mano {number}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a seat</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Call the hand off</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Anular la mano</translation>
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
        <source>Left, Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Move along your hand, or among the claims on offer</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Moverse por tu mano o entre las opciones ofrecidas</translation>
    </message>
    <message>
        <source>Raise a tile, and discard a raised one; or make the claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Levantar una ficha y descartar la levantada, o confirmar la opción</translation>
    </message>
    <message>
        <source>Declare a win</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Cantar mahjong</translation>
    </message>
    <message>
        <source>Declare or claim a kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Declarar o pedir un kong</translation>
    </message>
    <message>
        <source>Claim a pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pedir un pung</translation>
    </message>
    <message>
        <source>Claim a chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pedir un chow</translation>
    </message>
    <message>
        <source>Choose among several chows or kongs</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Elegir entre varios chows o kongs</translation>
    </message>
    <message>
        <source>Pick up the discard, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Recoger el descarte, si las reglas lo permiten</translation>
    </message>
    <message>
        <source>Pass: make no claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pasar: no pedir nada</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Have a screen reader read out each seat in turn</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Hacer que el lector de pantalla lea cada asiento por turno</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Teach me</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Cómo jugar</translation>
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
        <translation>{rank} de Bambú</translation>
    </message>
    <message>
        <source>East wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Viento Este</translation>
    </message>
    <message>
        <source>South wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Viento Sur</translation>
    </message>
    <message>
        <source>West wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Viento Oeste</translation>
    </message>
    <message>
        <source>North wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Viento Norte</translation>
    </message>
    <message>
        <source>White dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragón blanco</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragón verde</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragón rojo</translation>
    </message>
    <message>
        <source>Plum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de ciruelo</translation>
    </message>
    <message>
        <source>Orchid flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Orquídea</translation>
    </message>
    <message>
        <source>Chrysanthemum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Crisantemo</translation>
    </message>
    <message>
        <source>Bamboo flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor de bambú</translation>
    </message>
    <message>
        <source>Spring season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Primavera</translation>
    </message>
    <message>
        <source>Summer season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Verano</translation>
    </message>
    <message>
        <source>Autumn season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Otoño</translation>
    </message>
    <message>
        <source>Winter season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Invierno</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Leaf</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Ola</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Suave</translation>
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
        <source>{number}%</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{number} %</translation>
    </message>
</context>
</TS>
