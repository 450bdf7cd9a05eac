<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>mahjongconnect</name>
    <message>
        <source>This is not a saved game of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Ce n’est pas une sauvegarde de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Cette partie a été enregistrée par une version plus récente de Mahjong Connect.</translation>
    </message>
    <message>
        <source>The saved game has more than {limit} steps.</source>
        <extracomment>core/record.py</extracomment>
        <translation>La sauvegarde compte plus de {limit} étapes.</translation>
    </message>
    <message>
        <source>The saved game is damaged: "{key}" is missing or wrong.</source>
        <extracomment>core/record.py</extracomment>
        <translation>La sauvegarde est endommagée : « {key} » est absent ou incorrect.</translation>
    </message>
    <message>
        <source>The seed is empty.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>La graine est vide.</translation>
    </message>
    <message>
        <source>The seed has {length} characters; the limit is {limit}.</source>
        <extracomment>core/seeds.py</extracomment>
        <translation>La graine compte {length} caractères ; la limite est de {limit}.</translation>
    </message>
    <message>
        <source>The seed is not valid text.</source>
        <extracomment>core/codes.py</extracomment>
        <translation>La graine n’est pas un texte valide.</translation>
    </message>
    <message>
        <source>This is not valid JSON (at character {position}).</source>
        <extracomment>core/text.py</extracomment>
        <translation>Ce JSON n’est pas valide (au caractère {position}).</translation>
    </message>
    <message>
        <source>This JSON has a number that is too long or is nested too deeply.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Ce JSON contient un nombre trop long ou trop de niveaux imbriqués.</translation>
    </message>
    <message>
        <source>There are more than {limit} files. Choose a smaller folder.</source>
        <extracomment>engine/solitaire/layout_import.py</extracomment>
        <translation>Il y a plus de {limit} fichiers. Choisissez un dossier plus petit.</translation>
    </message>
    <message>
        <source>Cannot open {name}: {cause}</source>
        <extracomment>engine/opening.py</extracomment>
        <translation>Impossible d’ouvrir {name} : {cause}</translation>
    </message>
    <message>
        <source>A game number is a whole number from 1 to 999,999,999.</source>
        <extracomment>games/connect/setup.py</extracomment>
        <translation>Un numéro de partie est un entier de 1 à 999 999 999.</translation>
    </message>
    <message>
        <source>Connect has no size "{size}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Connect n’a pas de taille « {size} ».</translation>
    </message>
    <message>
        <source>There is no level "{level}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Il n’y a pas de niveau « {level} ».</translation>
    </message>
    <message>
        <source>A deal code looks like {example}.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Un code de donne ressemble à {example}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: step {number} breaks the rules.</source>
        <extracomment>games/pairs/recording.py</extracomment>
        <translation>La sauvegarde est endommagée : l’étape {number} enfreint les règles.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition compte plus de {limit} tuiles.</translation>
    </message>
    <message>
        <source>The layout cannot be emptied in pairs: at some point only one tile is free.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition ne peut pas être vidée par paires : à un moment, une seule tuile est libre.</translation>
    </message>
    <message>
        <source>The layout has no tiles.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition n’a aucune tuile.</translation>
    </message>
    <message>
        <source>The layout is more than {limit} tiles wide or deep.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition dépasse {limit} tuiles en largeur ou en profondeur.</translation>
    </message>
    <message>
        <source>The layout has more than {limit} layers.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition compte plus de {limit} étages.</translation>
    </message>
    <message>
        <source>Two tiles overlap on layer {layer}.</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>Deux tuiles se chevauchent à l’étage {layer}.</translation>
    </message>
    <message>
        <source>The layout has an odd number of tiles ({count}).</source>
        <extracomment>games/solitaire/checks.py</extracomment>
        <translation>La disposition a un nombre impair de tuiles ({count}).</translation>
    </message>
    <message>
        <source>The file is empty: it has no tiles.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Le fichier est vide : il ne contient aucune tuile.</translation>
    </message>
    <message>
        <source>The file has no boards.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Le fichier ne contient aucun plateau.</translation>
    </message>
    <message>
        <source>No tiles were found: this is not a KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg or mah layout.</source>
        <extracomment>games/solitaire/formats/detect.py</extracomment>
        <translation>Aucune tuile trouvée : ce n’est pas une disposition KMahjongg, Kyodai, GNOME Mahjongg, xmahjongg ou mah.</translation>
    </message>
    <message>
        <source>The file has more than {limit} boards.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>Le fichier contient plus de {limit} plateaux.</translation>
    </message>
    <message>
        <source>Version "{version}" of this layout format is not supported.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>La version « {version} » de ce format de disposition n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>"{value}" is not a valid position for a tile.</source>
        <extracomment>games/solitaire/formats/draft.py</extracomment>
        <translation>« {value} » n’est pas une position valide pour une tuile.</translation>
    </message>
    <message>
        <source>The file has more than {limit} XML tags.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Le fichier contient plus de {limit} balises XML.</translation>
    </message>
    <message>
        <source>This is not valid XML (at line {line}).</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Ce XML n’est pas valide (à la ligne {line}).</translation>
    </message>
    <message>
        <source>The file does not give the width, height and depth of its grid.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Le fichier n’indique pas la largeur, la hauteur et la profondeur de sa grille.</translation>
    </message>
    <message>
        <source>A row of the grid is {length} steps long, not {width}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>Une ligne de la grille mesure {length} pas au lieu de {width}.</translation>
    </message>
    <message>
        <source>The grid has {count} rows, not {expected}.</source>
        <extracomment>games/solitaire/formats/kmahjongg.py</extracomment>
        <translation>La grille compte {count} lignes au lieu de {expected}.</translation>
    </message>
    <message>
        <source>A Kyodai layout has a title line and then exactly 3,400 digits.</source>
        <extracomment>games/solitaire/formats/kyodai.py</extracomment>
        <translation>Une disposition Kyodai comporte une ligne de titre, puis exactement 3 400 chiffres.</translation>
    </message>
    <message>
        <source>This JSON file has no list of boards.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Ce fichier JSON ne contient pas de liste de plateaux.</translation>
    </message>
    <message>
        <source>The board's "map" is missing or is not a list of layers, rows and runs.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Le champ « map » du plateau est absent ou n’est pas une liste d’étages, de lignes et de séries.</translation>
    </message>
    <message>
        <source>There is no face style "{style}".</source>
        <extracomment>games/solitaire/setup.py</extracomment>
        <translation>Il n’y a pas de style de motifs « {style} ».</translation>
    </message>
    <message>
        <source>There is no computer player called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/bots/__init__.py</extracomment>
        <translation>Aucun joueur virtuel ne s’appelle « {name} ». Choisissez parmi : {names}.</translation>
    </message>
    <message>
        <source>Winds score under these rules, so this hand needs its seat and round winds.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Avec ces règles, les vents comptent : il faut donc le vent du joueur et le vent dominant.</translation>
    </message>
    <message>
        <source>A meld is a chow, a pung, a kong or a concealed kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Une combinaison posée est un chow, un pung, un kong ou un kong caché.</translation>
    </message>
    <message>
        <source>A chow is three tiles in a row in one suit.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Un chow est une suite de trois tuiles d’une même famille.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La main compte {size} tuiles avec la gagnante, un kong valant trois ; il en faut 14.</translation>
    </message>
    <message>
        <source>Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Les fleurs et les saisons sont des tuiles bonus mises de côté ; elles ne font pas partie de la main.</translation>
    </message>
    <message>
        <source>The hand has {copies} of {tile}, and there are only four.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La main contient {copies} fois {tile}, alors qu’il n’en existe que quatre.</translation>
    </message>
    <message>
        <source>These rules have no bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Ces règles n’ont pas de tuiles bonus.</translation>
    </message>
    <message>
        <source>Only flowers and seasons are bonus tiles.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Seules les fleurs et les saisons sont des tuiles bonus.</translation>
    </message>
    <message>
        <source>There is only one of each bonus tile.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Chaque tuile bonus n’existe qu’en un exemplaire.</translation>
    </message>
    <message>
        <source>A hand with bonus tiles needs its seat wind, which tells whose they are.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Avec des tuiles bonus, il faut le vent du joueur, qui indique à qui elles reviennent.</translation>
    </message>
    <message>
        <source>Thirteen orphans is not a winning hand under these rules.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Avec ces règles, les treize orphelins ne sont pas une main gagnante.</translation>
    </message>
    <message>
        <source>{tile} does not finish this hand, which is waiting for {waits}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>{tile} ne complète pas cette main, qui attend : {waits}.</translation>
    </message>
    <message>
        <source>The hand is not four sets and a pair: at least {missing} of its tiles must change.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>La main ne forme pas quatre combinaisons et une paire : il faut changer au moins {missing} de ses tuiles.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from the wall, not a discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Pour gagner ainsi, la tuile gagnante doit venir du mur, pas d’un écart.</translation>
    </message>
    <message>
        <source>This way of going out needs a winning tile from another player, not the wall.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Pour gagner ainsi, la tuile gagnante doit venir d’un autre joueur, pas du mur.</translation>
    </message>
    <message>
        <source>Going out on a kong's replacement needs a kong in the hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Pour gagner sur le remplacement d’un kong, il faut un kong dans la main.</translation>
    </message>
    <message>
        <source>A robbed kong has all four of its tile, so the hand cannot hold another.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Un kong volé réunit les quatre exemplaires de sa tuile : la main ne peut pas en avoir un autre.</translation>
    </message>
    <message>
        <source>A win on the deal, the first draw or the first discard cannot have a meld.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Une victoire sur la donne, la première pioche ou le premier écart exclut toute combinaison posée.</translation>
    </message>
    <message>
        <source>Only the dealer, who is East, can win with the dealt hand.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Seul le donneur, Est, peut gagner avec la main distribuée.</translation>
    </message>
    <message>
        <source>The dealer, who is East, cannot win on the first draw or the first discard.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Le donneur, Est, ne peut pas gagner sur la première pioche ou le premier écart.</translation>
    </message>
    <message>
        <source>A scoring case is a JSON object.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un cas de décompte est un objet JSON.</translation>
    </message>
    <message>
        <source>Give exactly one winning tile, such as 5p.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Indiquez une seule tuile gagnante, par exemple 5p.</translation>
    </message>
    <message>
        <source>"from" is either "wall" or "discard".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>« from » vaut « wall » ou « discard ».</translation>
    </message>
    <message>
        <source>A hand has at most four melds.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Une main a au plus quatre combinaisons posées.</translation>
    </message>
    <message>
        <source>In the scoring case, "{key}" is missing or wrong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Dans le cas de décompte, « {key} » est absent ou incorrect.</translation>
    </message>
    <message>
        <source>A meld is a JSON object with "kind" and "tiles".</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Une combinaison posée est un objet JSON avec « kind » et « tiles ».</translation>
    </message>
    <message>
        <source>A hand has at most one flag.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Une main a au plus un indicateur.</translation>
    </message>
    <message>
        <source>A flag is one of: {flags}.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Indicateurs possibles : {flags}.</translation>
    </message>
    <message>
        <source>A wind is E, S, W or N.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>Un vent est E, S, W ou N.</translation>
    </message>
    <message>
        <source>A table for {players} needs {needed} computer players, not {given}.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Une table de {players} demande {needed} joueurs virtuels, et non {given}.</translation>
    </message>
    <message>
        <source>A wall does not have the tiles and dice that these rules need.</source>
        <extracomment>games/table/game.py</extracomment>
        <translation>Un mur n’a pas les tuiles et les dés qu’exigent ces règles.</translation>
    </message>
    <message>
        <source>A table seats 2 to 6 players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Une table accueille de 2 à 6 joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" must be from {lowest} to {highest}.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>L’option « {option} » doit être comprise entre {lowest} et {highest}.</translation>
    </message>
    <message>
        <source>Wind rounds need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Les tours de vent exigent exactement quatre joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>Wind scoring needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Le décompte des vents exige exactement quatre joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>Bonus tiles need exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Les tuiles bonus exigent exactement quatre joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>Breaking the wall needs exactly four players, not {players}.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>L’ouverture du mur exige exactement quatre joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>The option "{option}" is missing or wrong.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>L’option « {option} » est absente ou incorrecte.</translation>
    </message>
    <message>
        <source>There are no rules called "{name}". Choose from: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Il n’y a pas de règles nommées « {name} ». Choisissez parmi : {names}.</translation>
    </message>
    <message>
        <source>The saved game is damaged: hand {number} breaks the rules.</source>
        <extracomment>games/table/saving.py</extracomment>
        <translation>La sauvegarde est endommagée : la manche {number} enfreint les règles.</translation>
    </message>
    <message>
        <source>The tiles take more than {limit} characters.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Les tuiles occupent plus de {limit} caractères.</translation>
    </message>
    <message>
        <source>Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Impossible de lire les tuiles « {text} ». Écrivez des chiffres, puis m, p, s, z ou f, comme dans 123m55z.</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>Le fichier dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>Impossible de lire {path} : {cause}.</translation>
    </message>
    <message>
        <source>There is no layout "{name}".</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Il n’y a pas de disposition « {name} ».</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>The layout "{name}" is damaged. Remove it, or import it again.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>La disposition « {name} » est endommagée. Supprimez-la ou importez-la de nouveau.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>{name} : {cause}</translation>
    </message>
    <message>
        <source>This file only describes a layout. Open the .layout file that goes with it.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Ce fichier ne fait que décrire une disposition. Ouvrez le fichier .layout qui l’accompagne.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Impossible d’écrire {path} : {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts were damaged. The file was set aside as {path}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Vos dispositions importées étaient endommagées. Le fichier a été mis de côté sous {path}.</translation>
    </message>
    <message>
        <source>Your layouts could not be saved: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Vos dispositions n’ont pas pu être enregistrées : {cause}.</translation>
    </message>
    <message>
        <source>Your imported layouts could not be read: {cause}.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Vos dispositions importées n’ont pas pu être lues : {cause}.</translation>
    </message>
    <message>
        <source>Your layouts were saved by a newer version of Mahjong Connect and are left alone.</source>
        <extracomment>storage/layouts/store.py</extracomment>
        <translation>Vos dispositions viennent d’une version plus récente de Mahjong Connect et restent intactes.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <extracomment>ui/shell/actions.py</extracomment>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set.</source>
        <extracomment>ui/shell/app.py</extracomment>
        <translation>Aucun écran pour ouvrir la fenêtre : DISPLAY et WAYLAND_DISPLAY ne sont pas définis.</translation>
    </message>
    <message>
        <source>Some stored data was damaged. It has been set aside as {path}.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Des données enregistrées étaient endommagées. Elles ont été mises de côté sous {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Mahjong Connect and is left as it is. You can play, but nothing is saved to it.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} vient d’une version plus récente de Mahjong Connect et reste intact. Vous pouvez jouer, mais rien n’y sera enregistré.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder}: the disk may be full or read-only. You can play on, and saving starts again as soon as it can.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Impossible d’enregistrer dans {folder} : le disque est peut-être plein ou en lecture seule. Vous pouvez continuer à jouer ; l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Got it</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Compris</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, free on a side</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, ligne {row}, colonne {column}, libre d’un côté</translation>
    </message>
    <message>
        <source>{face}, row {row}, column {column}, enclosed</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>{face}, ligne {row}, colonne {column}, tuile encerclée</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, free</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, étage {layer}, ligne {row}, colonne {column}, libre</translation>
    </message>
    <message>
        <source>{face}, layer {layer}, row {row}, column {column}, blocked</source>
        <extracomment>ui/solitaire/plan.py</extracomment>
        <translation>{face}, étage {layer}, ligne {row}, colonne {column}, tuile bloquée</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plateau</translation>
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
        <translation>So&amp;litaire</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Solitaire</translation>
    </message>
    <message>
        <source>&amp;Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mahjong à &amp;table</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Table</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Re&amp;venir à ma partie</translation>
    </message>
    <message>
        <source>My game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Ma partie</translation>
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
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Cop&amp;y Deal Code</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Copier le code de &amp;donne</translation>
    </message>
    <message>
        <source>Play &amp;from a Deal Code…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jou&amp;er un code de donne…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>&amp;Play the Hint</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jouer l’indice</translation>
    </message>
    <message>
        <source>&amp;Shuffle</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Mélanger</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>&amp;Check: Can I Still Win?</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Vérifier : puis-je encore gagner ?</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>&amp;Back to the Last Winnable Position</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Revenir à la &amp;dernière position gagnable</translation>
    </message>
    <message>
        <source>Show the &amp;Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Afficher le &amp;guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>A&amp;nalyse…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>&amp;Import Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Importer des dispositions…</translation>
    </message>
    <message>
        <source>Import a Folder of &amp;Layouts…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Importer un &amp;dossier de dispositions…</translation>
    </message>
    <message>
        <source>Layout &amp;Editor…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Édi&amp;teur de dispositions…</translation>
    </message>
    <message>
        <source>Score &amp;Calculator…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>&amp;Calculateur de score…</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Mahjong Connect</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>À &amp;propos de Mahjong Connect</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>About Mahjong Connect</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>À propos de Mahjong Connect</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Three games, and a coach that knows whether you can still win.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Trois jeux, et un coach qui sait si vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>It uses Qt {version} and PySide6 under the GNU LGPL version 3, and Python. The characters on the tiles are drawn from the font LXGW WenKai, under the SIL Open Font License.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Il utilise Qt {version} et PySide6 sous licence GNU LGPL version 3, ainsi que Python. Les caractères des tuiles viennent de la police LXGW WenKai, sous licence SIL Open Font License.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Licence text</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Pas encore réussie</translation>
    </message>
    <message numerus="yes">
        <source>Streak: {n} days</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>Série : {n} jour</numerusform>
            <numerusform>Série : {n} jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Play from a Deal Code</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Jouer un code de donne</translation>
    </message>
    <message>
        <source>Deal &amp;code:</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>&amp;Code de donne :</translation>
    </message>
    <message>
        <source>New Connect Game</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Nouvelle partie de Connect</translation>
    </message>
    <message>
        <source>{level}: winnable, but seldom by luck</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>{level} : gagnable, mais rarement par chance</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>A&amp;utre</translation>
    </message>
    <message>
        <source>Game &amp;number:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Numéro de partie :</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Ni&amp;veau :</translation>
    </message>
    <message>
        <source>The same number always gives the same board.</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Un même numéro donne toujours le même plateau.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Looks</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Sound and Language</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Son et langue</translation>
    </message>
    <message>
        <source>"{tiles}" is not a chow.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>« {tiles} » n’est pas un chow.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a pung.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>« {tiles} » n’est pas un pung.</translation>
    </message>
    <message>
        <source>"{tiles}" is not a kong.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>« {tiles} » n’est pas un kong.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a page of settings</comment>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Traditional</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Traditionnel</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Pictures: animals for Characters, fruit for Circles, objects for Bamboo</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Images : animaux (Caractères), fruits (Cercles), objets (Bambous)</translation>
    </message>
    <message>
        <source>&amp;Tiles:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Tuiles :</translation>
    </message>
    <message>
        <source>Jade</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Slate</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Plum</source>
        <comment>colour</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Ta&amp;ble :</translation>
    </message>
    <message>
        <source>Show an &amp;index in each tile's corner</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Afficher un repère dans le &amp;coin des tuiles</translation>
    </message>
    <message>
        <source>&amp;Dim blocked tiles in Solitaire</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Assombrir les tuiles bloquées en Solitaire</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Animation &amp;speed:</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Vit&amp;esse d’animation :</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no animations</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>&amp;Réduire les mouvements : aucune animation</translation>
    </message>
    <message>
        <source>Connect and Solitaire</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Connect et Solitaire</translation>
    </message>
    <message>
        <source>&amp;Warn me the moment the board can no longer be cleared</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Me prévenir dès que le plateau ne peut plus être vidé</translation>
    </message>
    <message>
        <source>A warning counts as help, so that game sets no best.</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Un avertissement compte comme une aide : pas de record pour cette partie.</translation>
    </message>
    <message>
        <source>Show the c&amp;lock in Solitaire</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Afficher le c&amp;hronomètre en Solitaire</translation>
    </message>
    <message>
        <source>Table Mahjong</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Mahjong à table</translation>
    </message>
    <message>
        <source>Very slow</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Très lente</translation>
    </message>
    <message>
        <source>Very fast</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>&amp;Pace of the other players:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Vitesse des autres &amp;joueurs :</translation>
    </message>
    <message>
        <source>Show the &amp;guide to my hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Afficher le &amp;guide de ma main</translation>
    </message>
    <message>
        <source>Show the &amp;Tips Again</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Rev&amp;oir les astuces</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Activer les &amp;sons</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Volume :</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>&amp;Langue :</translation>
    </message>
    <message>
        <source>The translations are model-made and may have mistakes.</source>
        <extracomment>ui/shell/preferences.py</extracomment>
        <translation>Les traductions sont produites par un modèle d’IA et peuvent contenir des erreurs.</translation>
    </message>
    <message>
        <source>Finish a game and it will show here.</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Terminez une partie et elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Review: {game}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Analyse : {game}</translation>
    </message>
    <message>
        <source>&amp;Losing Move</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Coup &amp;perdant</translation>
    </message>
    <message>
        <source>&amp;Try Again from Here</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Réessayer d’ici</translation>
    </message>
    <message>
        <source>As practice, which changes no statistic</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>En entraînement, sans effet sur les statistiques</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back to My &amp;Moves</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Revoir &amp;mes coups</translation>
    </message>
    <message>
        <source>&amp;Watch the Winning Line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>&amp;Voir la solution</translation>
    </message>
    <message>
        <source>A winning line</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Une solution</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>
            <numerusform>{n} tuile restante</numerusform>
            <numerusform>{n} tuiles restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the board winnable.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Vous avez pris la paire marquée de croix ({taken}). Avec la paire en pointillés dorés ({better}), le plateau restait gagnable.</translation>
    </message>
    <message>
        <source>The two that you took were needed later, for their twins in double frames.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Les deux tuiles prises devaient servir plus tard, pour leurs jumelles à double cadre.</translation>
    </message>
    <message>
        <source>Move {number} is where the board was lost</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>La partie a été perdue au coup {number}</translation>
    </message>
    <message>
        <source>After move {number} of {count}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Après le coup {number} sur {count}</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Cleared, and winnable at every step.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Plateau vidé, et gagnable à chaque étape.</translation>
    </message>
    <message>
        <source>Cleared.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Plateau vidé.</translation>
    </message>
    <message>
        <source>The coach does not know whether the board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Le coach ne sait pas si le plateau peut être vidé à partir d’ici.</translation>
    </message>
    <message>
        <source>The board can be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Le plateau peut être vidé à partir d’ici.</translation>
    </message>
    <message>
        <source>The board cannot be cleared from here.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Le plateau ne peut pas être vidé à partir d’ici.</translation>
    </message>
    <message>
        <source>Next you took {face}.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Vous avez ensuite pris : {face}.</translation>
    </message>
    <message>
        <source>Next you shuffled.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Vous avez ensuite mélangé.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Finished games</source>
        <extracomment>ui/shell/statistics/tables.py</extracomment>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Tout afficher</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Réinitialiser…</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>Your best hand:</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Votre meilleure main :</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>CSV files</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Fichiers CSV</translation>
    </message>
    <message>
        <source>Reset the statistics of {game}?</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Réinitialiser les statistiques de {game} ?</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Réinitialiser</translation>
    </message>
    <message>
        <source>The statistics could not be reset, as nothing can be saved.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Les statistiques n’ont pas pu être réinitialisées, car rien ne peut être enregistré.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>how many games</comment>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Win
rate</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Taux de
victoire</translation>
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
        <translation>Série
record</translation>
    </message>
    <message>
        <source>Hands
won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Manches
gagnées</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>{won} sur {played}</translation>
    </message>
    <message>
        <source>Average
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Score
moyen</translation>
    </message>
    <message>
        <source>Best
score</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Meilleur
score</translation>
    </message>
    <message>
        <source>Best
hand</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Meilleure
main</translation>
    </message>
    <message>
        <source>Fewest
selections</source>
        <extracomment>ui/solitaire/columns.py</extracomment>
        <translation>Sélections
minimum</translation>
    </message>
    <message>
        <source>Best
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Meilleur
temps</translation>
    </message>
    <message>
        <source>Average
time</source>
        <extracomment>ui/puzzle/columns.py</extracomment>
        <translation>Temps
moyen</translation>
    </message>
    <message>
        <source>Hints</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Hands won</source>
        <extracomment>ui/table/columns.py</extracomment>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Selections</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Sélections</translation>
    </message>
    <message>
        <source>Undos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Annulations</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Mélanges</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Début</translation>
    </message>
    <message>
        <source>Step back</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Step forward</source>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>End</source>
        <comment>of a timeline</comment>
        <extracomment>ui/kit/timeline.py</extracomment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). Your game is saved. The details are in {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Un problème est survenu ({error}). Votre partie est enregistrée. Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}), and the details could not be written to {path}.</source>
        <extracomment>ui/shell/errors.py</extracomment>
        <translation>Un problème est survenu ({error}), et les détails n’ont pas pu être écrits dans {path}.</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/kit/file_dialogs.py</extracomment>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Import Layouts</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importer des dispositions</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Solitaire layouts</source>
        <extracomment>ui/solitaire/entry.py</extracomment>
        <translation>Dispositions de Solitaire</translation>
    </message>
    <message>
        <source>How to Play</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <extracomment>ui/shell/help.py</extracomment>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Join the twins</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Reliez les jumelles</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two identical tiles come off when a line of one, two or three straight segments can join them across empty space. Its length does not matter.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Videz le plateau deux tuiles à la fois. Deux tuiles identiques s’enlèvent si une ligne d’un, deux ou trois segments droits peut les relier en passant par le vide. Sa longueur est sans importance.</translation>
    </message>
    <message>
        <source>One segment</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Un segment</translation>
    </message>
    <message>
        <source>Two segments</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Deux segments</translation>
    </message>
    <message>
        <source>Three segments, round the outside</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Trois segments, par l’extérieur</translation>
    </message>
    <message>
        <source>There is always room round the outside, so twins on the same edge always join. A line never runs diagonally. Right-click a tile to light up its twins.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Il y a toujours de la place à l’extérieur : deux jumelles sur un même bord se relient donc toujours. Une ligne ne va jamais en diagonale. Un clic droit sur une tuile éclaire ses jumelles.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>En cas de blocage</translation>
    </message>
    <message>
        <source>Shows a pair that keeps the board winnable. Hints are unlimited, and counted.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Montre une paire qui laisse le plateau gagnable. Les indices sont illimités, mais comptés.</translation>
    </message>
    <message>
        <source>Three a game. The board can always be cleared afterwards.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Trois fois par partie. Le plateau peut toujours être vidé ensuite.</translation>
    </message>
    <message>
        <source>Takes back any number of moves, but does not give a shuffle back.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Annule autant de coups que vous voulez, mais ne rend pas les mélanges.</translation>
    </message>
    <message>
        <source>With no pair and no shuffle left, the game is lost. A best time needs a win without a hint, an undo or the coach.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Sans paire ni mélange, la partie est perdue. Pour un record de temps, il faut gagner sans indice, sans annulation et sans le coach.</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>D’autres façons de jouer</translation>
    </message>
    <message>
        <source>Take free pairs</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Prenez les paires libres</translation>
    </message>
    <message>
        <source>Clear the layout two matching tiles at a time. A tile is free when nothing lies on it and its left or its right side is open. Choose a blocked tile to see what must go first.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Videz la disposition deux tuiles assorties à la fois. Une tuile est libre si rien ne la couvre et si son côté gauche ou droit est dégagé. Choisissez une tuile bloquée pour voir ce qu’il faut d’abord enlever.</translation>
    </message>
    <message>
        <source>The ends are free</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Les extrémités sont libres</translation>
    </message>
    <message>
        <source>Blocked on both sides</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Bloquée des deux côtés</translation>
    </message>
    <message>
        <source>Covered from above</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Recouverte</translation>
    </message>
    <message>
        <source>Tiles match when they are identical. Flowers and seasons are the exception:</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Deux tuiles sont assorties si elles sont identiques. Les fleurs et les saisons font exception :</translation>
    </message>
    <message>
        <source>Any two flowers match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Toutes les fleurs vont ensemble</translation>
    </message>
    <message>
        <source>Any two seasons match</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Toutes les saisons vont ensemble</translation>
    </message>
    <message>
        <source>There is no hurry. Your best is the fewest selections in a clear without any help; a perfect game has one selection for each tile.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Prenez votre temps. Votre record est le plus petit nombre de sélections pour tout vider sans aide ; une partie parfaite en compte une par tuile.</translation>
    </message>
    <message>
        <source>The coach</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Every deal can be cleared, but a wrong pair can spoil it long before you run out of moves. Check says whether you can still win, and one button takes you back to the last position where you could. Review shows the move that lost a game, and what would have won.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Chaque donne est gagnable, mais une mauvaise paire peut tout gâcher bien avant que les coups ne manquent. « Vérifier » vous dit si vous pouvez encore gagner, et un bouton vous ramène à la dernière position gagnable. L’analyse montre le coup qui a perdu la partie, et celui qui aurait gagné.</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Arrow keys, Tab</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Flèches, Tab</translation>
    </message>
    <message>
        <source>Move among the tiles</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Passer d’une tuile à l’autre</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Choose the tile</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Choisir la tuile</translation>
    </message>
    <message>
        <source>T, right-click</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>T, clic droit</translation>
    </message>
    <message>
        <source>Light up the tile's twins</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Éclairer les jumelles de la tuile</translation>
    </message>
    <message>
        <source>Clear the selection, or close a notice</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>Désélectionner, ou fermer un message</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Four sets and a pair</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Quatre combinaisons et une paire</translation>
    </message>
    <message>
        <source>A winning hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Une main gagnante</translation>
    </message>
    <message>
        <source>Chow: three in a row in one suit</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Chow : suite de trois d’une famille</translation>
    </message>
    <message>
        <source>Pung: three alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Pung : trois identiques</translation>
    </message>
    <message>
        <source>Kong: four alike</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kong : quatre identiques</translation>
    </message>
    <message>
        <source>Pair</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Paire</translation>
    </message>
    <message>
        <source>The tiles</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les tuiles</translation>
    </message>
    <message>
        <source>There are four of each tile. Three suits run from 1 to 9. Winds and dragons are the honours, and make no chows. Honours, 1s and 9s are the majors, and score more than the rest, the simples.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Chaque tuile existe en quatre exemplaires. Trois familles vont de 1 à 9. Les vents et les dragons sont les honneurs et ne forment pas de chow. Les honneurs, les 1 et les 9 sont les tuiles majeures et valent plus que les autres, les mineures.</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>Circles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Cercles</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Bambous</translation>
    </message>
    <message>
        <source>Winds: East, South, West, North</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vents : Est, Sud, Ouest, Nord</translation>
    </message>
    <message>
        <source>Dragons: white, green, red</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dragons : blanc, vert, rouge</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Votre tour</translation>
    </message>
    <message>
        <source>Your tile is drawn for you and set apart on the right. Click a tile to raise it, and again to discard it. Play passes to the right, and nobody hurries you.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Votre tuile est piochée pour vous et placée à part, à droite. Cliquez sur une tuile pour la lever, puis une seconde fois pour l’écarter. Le tour passe à droite, et personne ne vous presse.</translation>
    </message>
    <message>
        <source>Claiming a discard</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Réclamer un écart</translation>
    </message>
    <message>
        <source>When a discard finishes a set or your hand, buttons appear above your tiles. A claimed set is a meld: it lies face up and cannot be changed. A win comes before a pung or kong, and those come before a chow.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Quand un écart complète une combinaison ou votre main, des boutons apparaissent au-dessus de vos tuiles. Une combinaison réclamée est exposée : elle reste face visible et ne change plus. Le mahjong prime sur le pung et le kong, qui priment sur le chow.</translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Mahjong !</translation>
    </message>
    <message>
        <source>Win with anybody's discard, or with the tile that you have drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Gagnez avec l’écart de n’importe qui, ou avec la tuile que vous avez piochée.</translation>
    </message>
    <message>
        <source>Pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Pung</translation>
    </message>
    <message>
        <source>From anybody, if you hold two like it. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De n’importe qui, si vous en avez deux identiques. Ensuite, vous écartez.</translation>
    </message>
    <message>
        <source>Kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Kong</translation>
    </message>
    <message>
        <source>From anybody, if you hold three like it. In your turn you may also lay down four alike, or add to a melded pung. You draw a replacement.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De n’importe qui, si vous en avez trois identiques. À votre tour, vous pouvez aussi poser quatre tuiles identiques ou compléter un pung exposé. Vous piochez une tuile de remplacement.</translation>
    </message>
    <message>
        <source>Chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Chow</translation>
    </message>
    <message>
        <source>Only from the player before you. Then you discard.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Seulement du joueur qui vous précède. Ensuite, vous écartez.</translation>
    </message>
    <message>
        <source>If a tile that somebody adds to a pung completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si la tuile qu’un joueur ajoute à un pung complète votre main, vous pouvez la prendre et gagner.</translation>
    </message>
    <message>
        <source>If the tile of a kong that somebody declares completes your hand, you may take it and win.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si la tuile d’un kong qu’un joueur déclare complète votre main, vous pouvez la prendre et gagner.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vol d’un kong</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Take the discard of the player before you into your hand instead of drawing.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Prenez en main l’écart du joueur qui vous précède au lieu de piocher.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they are laid aside and replaced at once.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Les fleurs et les saisons sont des tuiles bonus : elles sont mises de côté et aussitôt remplacées.</translation>
    </message>
    <message>
        <source>Help as you play</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>De l’aide en jouant</translation>
    </message>
    <message>
        <source>The expert's move, and the reason for it.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Le coup de l’expert, et sa raison.</translation>
    </message>
    <message>
        <source>How far you are from a win. Point at a tile to see which draws would help.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Ce qui vous sépare du mahjong. Pointez une tuile pour voir quelles pioches vous aideraient.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Replay a finished hand face up, with your costliest decisions first.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Revoyez une manche terminée à tuiles découvertes, vos décisions les plus coûteuses en premier.</translation>
    </message>
    <message>
        <source>After each hand the deal passes to the right.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Après chaque manche, la donne passe à droite.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>La donne passe à droite, sauf si le donneur a gagné.</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won or nobody has.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>La donne passe à droite, sauf si le donneur a gagné ou si la manche est nulle.</translation>
    </message>
    <message>
        <source>The same player deals every hand.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Le même joueur distribue à chaque manche.</translation>
    </message>
    <message>
        <source>The dealer's seat is East, and South, West and North follow to the right. Rounds go in the same order, and each lasts until everybody has dealt.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Le donneur est Est ; Sud, Ouest et Nord suivent vers la droite. Les tours vont dans le même ordre, et chacun dure jusqu’à ce que tous aient distribué.</translation>
    </message>
    <message numerus="yes">
        <source>The last {n} tiles of the wall are never drawn.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>
            <numerusform>La dernière tuile du mur n’est jamais piochée.</numerusform>
            <numerusform>Les {n} dernières tuiles du mur ne sont jamais piochées.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, no score changes.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si le mur s’épuise avant que quelqu’un gagne, aucun score ne change.</translation>
    </message>
    <message>
        <source>All discards go into one row, which is turned face down at 12. Hint and Guide remember them.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Tous les écarts vont dans une rangée, retournée à 12 tuiles. L’indice et le guide s’en souviennent.</translation>
    </message>
    <message>
        <source>Seat and round winds</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vent du joueur et dominant</translation>
    </message>
    <message>
        <source>Reserve</source>
        <comment>of the wall</comment>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Forced kongs</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Kongs obligatoires</translation>
    </message>
    <message>
        <source>Shared row</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Rangée commune</translation>
    </message>
    <message>
        <source>From hand to hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>D’une manche à l’autre</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the points, then double the sum once for each double, up to the limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but 40 with a meld, since exactly 20 points is a double.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Seul le gagnant marque. Additionnez les points, puis doublez la somme pour chaque double, jusqu’à la limite de {limit}. Les chows ne rapportent rien : quatre chows gagnés sur un écart valent donc 30 s’ils sont cachés, mais 40 si l’un est exposé, car 20 points exactement donnent un double.</translation>
    </message>
    <message>
        <source>The winner adds the total to their score, and nobody pays.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Le gagnant ajoute le total à son score, et personne ne paie.</translation>
    </message>
    <message>
        <source>Each of the others pays the total to the winner.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Chacun des autres paie le total au gagnant.</translation>
    </message>
    <message>
        <source>Whoever discarded the winning tile pays for everybody. If it was drawn, all pay.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Qui a écarté la tuile gagnante paie pour tous. Si elle a été piochée, tout le monde paie.</translation>
    </message>
    <message>
        <source>A payment to or from the dealer is doubled.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Le donneur paie et reçoit le double.</translation>
    </message>
    <message>
        <source>A kong scores as a pung.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong compte comme un pung.</translation>
    </message>
    <message>
        <source>Layout grid</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Grille de la disposition</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: tile</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Ligne {row}, colonne {column} : tuile</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: empty</source>
        <extracomment>ui/solitaire/canvas.py</extracomment>
        <translation>Ligne {row}, colonne {column} : vide</translation>
    </message>
    <message>
        <source>Layouts</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Dispositions</translation>
    </message>
    <message>
        <source>No layout matches.</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Aucune disposition ne correspond.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>
            <numerusform>{n} tuile</numerusform>
            <numerusform>{n} tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Best {count}</source>
        <extracomment>ui/solitaire/cards.py</extracomment>
        <translation>Record {count}</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Favori</translation>
    </message>
    <message>
        <source>Symbols &amp; names</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Symboles &amp; noms</translation>
    </message>
    <message>
        <source>Fresh seed</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>Nouvelle graine</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Graine :</translation>
    </message>
    <message>
        <source>F&amp;aces:</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>&amp;Motifs :</translation>
    </message>
    <message>
        <source>by {author}</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>par {author}</translation>
    </message>
    <message numerus="yes">
        <source>{n} layers</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>
            <numerusform>{n} étage</numerusform>
            <numerusform>{n} étages</numerusform>
        </translation>
    </message>
    <message>
        <source>Layout Editor</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Éditeur de dispositions</translation>
    </message>
    <message>
        <source>Mirror left and &amp;right</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Miroir gauche-&amp;droite</translation>
    </message>
    <message>
        <source>Mirror top and &amp;bottom</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Miroir haut-&amp;bas</translation>
    </message>
    <message>
        <source>&amp;Mirror All Tiles</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Tout mettre en &amp;miroir</translation>
    </message>
    <message>
        <source>Cl&amp;ear Layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Vider l’étage</translation>
    </message>
    <message>
        <source>Larger &amp;Grid</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Agrandir la &amp;grille</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>This layout is not saved.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Cette disposition n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>It can be saved only once it can be played.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Elle ne peut être enregistrée qu’une fois jouable.</translation>
    </message>
    <message>
        <source>My Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Ma disposition</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>{name} (variante)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>&amp;Nom :</translation>
    </message>
    <message>
        <source>&amp;Layer:</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>É&amp;tage :</translation>
    </message>
    <message>
        <source>Click or drag to place tiles, and again to remove them. With the keyboard, the arrows move, Space places or removes, and Page Up and Page Down change the layer.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Cliquez ou faites glisser pour poser des tuiles, et de nouveau pour les retirer. Au clavier : les flèches déplacent, Espace pose ou retire, Page préc. et Page suiv. changent d’étage.</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Étage {number}</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with {n} free tiles.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>Prête à jouer, avec {n} tuile libre.</numerusform>
            <numerusform>Prête à jouer, avec {n} tuiles libres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles, {here} on this layer</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>
            <numerusform>{n} tuile, dont {here} à cet étage</numerusform>
            <numerusform>{n} tuiles, dont {here} à cet étage</numerusform>
        </translation>
    </message>
    <message>
        <source>Save and &amp;Play</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Enregistrer et &amp;jouer</translation>
    </message>
    <message>
        <source>This shape is already in the gallery as “{name}”.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Cette forme figure déjà dans la galerie sous le nom « {name} ».</translation>
    </message>
    <message>
        <source>It could not be saved, so it will not be in the gallery. Export keeps a copy.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Elle n’a pas pu être enregistrée et ne sera donc pas dans la galerie. « Exporter » en garde une copie.</translation>
    </message>
    <message>
        <source>Play this layout without saving it?</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Jouer cette disposition sans l’enregistrer ?</translation>
    </message>
    <message>
        <source>KMahjongg layouts</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Dispositions KMahjongg</translation>
    </message>
    <message>
        <source>Export Layout</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exporter la disposition</translation>
    </message>
    <message>
        <source>Exported as {name}.</source>
        <extracomment>ui/solitaire/editor.py</extracomment>
        <translation>Exportée sous {name}.</translation>
    </message>
    <message>
        <source>New Solitaire Game</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Nouvelle partie de Solitaire</translation>
    </message>
    <message>
        <source>Search by name, author or tile count</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Nom, auteur ou nombre de tuiles</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Au &amp;hasard</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Créer…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>M&amp;odifier…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Fichiers…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Dossier…</translation>
    </message>
    <message>
        <source>Choose a layout.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Choisissez une disposition.</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} layouts?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>
            <numerusform>Supprimer {n} disposition ?</numerusform>
            <numerusform>Supprimer {n} dispositions ?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the layout “{name}”?</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Supprimer la disposition « {name} » ?</translation>
    </message>
    <message>
        <source>Saved games and statistics are kept.</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Les sauvegardes et les statistiques sont conservées.</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Importing layouts…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Importation des dispositions…</translation>
    </message>
    <message>
        <source>Looking for files…</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Recherche des fichiers…</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Progression</translation>
    </message>
    <message>
        <source>What was refused, and why</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Ce qui a été refusé, et pourquoi</translation>
    </message>
    <message>
        <source>Files read: {done} of {total}</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Fichiers lus : {done} sur {total}</translation>
    </message>
    <message>
        <source>The import was stopped early.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>L’importation a été interrompue.</translation>
    </message>
    <message numerus="yes">
        <source>{n} duplicates were skipped.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} doublon a été ignoré.</numerusform>
            <numerusform>{n} doublons ont été ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files or boards were refused:</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} fichier ou plateau a été refusé :</numerusform>
            <numerusform>{n} fichiers ou plateaux ont été refusés :</numerusform>
        </translation>
    </message>
    <message>
        <source>No files were found.</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Aucun fichier trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>{n} layouts imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>
            <numerusform>{n} disposition importée</numerusform>
            <numerusform>{n} dispositions importées</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout was imported</source>
        <extracomment>ui/solitaire/importing.py</extracomment>
        <translation>Aucune disposition importée</translation>
    </message>
    <message numerus="yes">
        <source>Best: {n} selections</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>
            <numerusform>Record : {n} sélection</numerusform>
            <numerusform>Record : {n} sélections</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet cleared</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Pas encore réussie</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Anchor</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Compass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cour</translation>
    </message>
    <message>
        <source>Crab</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Crescent</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Endless Knot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nœud sans fin</translation>
    </message>
    <message>
        <source>Fan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Éventail</translation>
    </message>
    <message>
        <source>Great Pyramid</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Grande pyramide</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Koi</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Koï</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Lily Pond</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nymphéas</translation>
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
        <translation>Porte de lune</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hibou</translation>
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
        <translation>Palais</translation>
    </message>
    <message>
        <source>Pebble</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Galet</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Phénix</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Rizières</translation>
    </message>
    <message>
        <source>River Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragon du fleuve</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Voilier</translation>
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
        <translation>Tapisserie</translation>
    </message>
    <message>
        <source>Teacup</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tasse de thé</translation>
    </message>
    <message>
        <source>Teapot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Temple Bell</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cloche du temple</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trois pics</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ombrelle</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Click two identical tiles that a line of at most two bends can join. The line crosses only empty space, and may go round the outside.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Cliquez sur deux tuiles identiques qu’une ligne peut relier en deux virages au plus. Elle ne passe que par le vide, y compris par l’extérieur.</translation>
    </message>
    <message numerus="yes">
        <source>{n} hints</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} indice</numerusform>
            <numerusform>{n} indices</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle ({left})</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Mélanger ({left})</translation>
    </message>
    <message>
        <source>Redos</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Coups rétablis</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Rejouer cette donne</translation>
    </message>
    <message>
        <source>Board cleared!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Plateau vidé !</translation>
    </message>
    <message>
        <source>Go back in as practice</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Reprendre en entraînement</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Il ne reste ni paire ni mélange.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Cette partie a été abandonnée.</translation>
    </message>
    <message>
        <source>See where it went wrong</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Voir l’erreur</translation>
    </message>
    <message>
        <source>Game lost</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Partie perdue</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Nouveau meilleur temps !</translation>
    </message>
    <message>
        <source>Your best time is {time}.</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Votre meilleur temps est de {time}.</translation>
    </message>
    <message>
        <source>It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Elle comptera comme jouée et non gagnée.</translation>
    </message>
    <message>
        <source>Your own game is still waiting behind this one. It will count as played and not won.</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Votre propre partie attend toujours derrière celle-ci. Elle comptera comme jouée et non gagnée.</translation>
    </message>
    <message>
        <source>Abandon the game in progress?</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Abandonner la partie en cours ?</translation>
    </message>
    <message>
        <source>&amp;Abandon</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Back to the last winnable position</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Revenir à la position gagnable</translation>
    </message>
    <message>
        <source>You are already playing this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Vous jouez déjà cette donne.</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Impossible à vider</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Taking pairs at random clears this deal {share} of the time.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>En prenant les paires au hasard, on réussit cette donne dans {share} des cas.</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <extracomment>ui/kit/page.py</extracomment>
        <translation>Re&amp;prendre</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>ui/connect/mode.py</extracomment>
        <translation>Revenir à ma partie</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is {n} days.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>
            <numerusform>Votre série est de {n} jour.</numerusform>
            <numerusform>Votre série est de {n} jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Copié : {code}</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Distribution…</translation>
    </message>
    <message>
        <source>Choosing a deal that can be cleared.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Recherche d’une donne gagnable.</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No pairs left to take</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plus aucune paire à prendre</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>This board can no longer be cleared as it lies</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Ce plateau ne peut plus être vidé en l’état</translation>
    </message>
    <message numerus="yes">
        <source>{face} taken. {n} tiles left.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>Paire prise : {face}. Il reste {n} tuile.</numerusform>
            <numerusform>Paire prise : {face}. Il reste {n} tuiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint: {first}; and {second}.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Indice : {first} ; et {second}.</translation>
    </message>
    <message>
        <source>Mahjong Connect is running already, but does not answer. Close it and try again.</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>Mahjong Connect est déjà lancé, mais ne répond pas. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>{message}</source>
        <extracomment>engine/instance.py</extracomment>
        <translation>{message}</translation>
    </message>
    <message>
        <source>{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, and open that here.</source>
        <extracomment>engine/solitaire/entry.py</extracomment>
        <translation>{cause} Demandez à la personne qui a envoyé le code le fichier de la disposition, ou la partie elle-même (Enregistrer sous), puis ouvrez-le ici.</translation>
    </message>
    <message>
        <source>A challenge goes by its date, such as 2027-01-31.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>Une mission se désigne par sa date, par exemple 2027-01-31.</translation>
    </message>
    <message>
        <source>The challenge of {day} is for the other puzzle.</source>
        <extracomment>games/pairs/challenge.py</extracomment>
        <translation>La mission du {day} concerne l’autre jeu.</translation>
    </message>
    <message>
        <source>The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.</source>
        <extracomment>games/table/cases.py</extracomment>
        <translation>La main a {size} tuiles, un kong comptant pour trois. Il en faut 14, la tuile gagnante en dernier.</translation>
    </message>
    <message>
        <source>There is no {tile} left in the wall to be an indicator.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Il ne reste pas de {tile} dans le mur pour servir d’indicateur.</translation>
    </message>
    <message>
        <source>This hand cannot have a red {tile}.</source>
        <extracomment>games/table/checking.py</extracomment>
        <translation>Cette main ne peut pas avoir de {tile} rouge.</translation>
    </message>
    <message>
        <source>The game is over, so no hand can follow.</source>
        <extracomment>games/table/ledger.py</extracomment>
        <translation>La partie est terminée : aucune manche ne peut suivre.</translation>
    </message>
    <message>
        <source>The hand is called off, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>La manche est annulée et personne ne marque.</translation>
    </message>
    <message>
        <source>These rules need exactly four players, not {players}.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Ces règles demandent exactement quatre joueurs, et non {players}.</translation>
    </message>
    <message>
        <source>These rules have no option "{option}". They have: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>Ces règles n’ont pas d’option « {option} ». Elles ont : {names}.</translation>
    </message>
    <message>
        <source>The option "{option}" is one of: {names}.</source>
        <extracomment>games/table/rules/__init__.py</extracomment>
        <translation>L’option « {option} » accepte : {names}.</translation>
    </message>
    <message>
        <source>The pair is of white, green or red dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>La paire est de dragons blancs, verts ou rouges.</translation>
    </message>
    <message>
        <source>Won with the last tile that may be drawn.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gagnée avec la dernière tuile que l’on peut piocher.</translation>
    </message>
    <message>
        <source>Won with the discard that follows the last draw.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gagnée avec l’écart qui suit la dernière pioche.</translation>
    </message>
    <message>
        <source>Every tile is of one suit, with no wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Toutes les tuiles sont d’une seule famille, sans vent ni dragon.</translation>
    </message>
    <message>
        <source>Plum, orchid, chrysanthemum and bamboo.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Prunier, orchidée, chrysanthème et bambou.</translation>
    </message>
    <message>
        <source>Spring, summer, autumn and winter.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Printemps, été, automne et hiver.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all three dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs ou kongs des trois dragons.</translation>
    </message>
    <message>
        <source>Pungs or kongs of all four winds.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pungs ou kongs des quatre vents.</translation>
    </message>
    <message>
        <source>Every set and the pair is of 1s or of 9s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Chaque combinaison et la paire sont de 1 ou de 9.</translation>
    </message>
    <message>
        <source>A layout needs a name.</source>
        <extracomment>storage/layouts/library.py</extracomment>
        <translation>Une disposition doit avoir un nom.</translation>
    </message>
    <message>
        <source>{name} is not a JPEG, PNG or BMP picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} n’est pas une image JPEG, PNG ou BMP.</translation>
    </message>
    <message>
        <source>{name} is {width} × {height} pixels, and a picture may have {limit} million at most.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} mesure {width} × {height} pixels, or une image peut en avoir {limit} millions au plus.</translation>
    </message>
    <message>
        <source>{name} is damaged, and cannot be read as a picture.</source>
        <extracomment>ui/board/own_picture.py</extracomment>
        <translation>{name} est endommagé et ne peut pas être lu comme une image.</translation>
    </message>
    <message>
        <source>First Line</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Premier trait</translation>
    </message>
    <message>
        <source>Clear a Connect board.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un plateau de Connect.</translation>
    </message>
    <message>
        <source>Sharp Eyes</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Clear 25 Connect boards unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz 25 plateaux de Connect sans aide.</translation>
    </message>
    <message>
        <source>Quick Fingers</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Doigts agiles</translation>
    </message>
    <message>
        <source>Clear a full Small board unaided in under 90 seconds.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un petit plateau complet sans aide en moins de 90 secondes.</translation>
    </message>
    <message>
        <source>Long Stride</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>À grands pas</translation>
    </message>
    <message>
        <source>Clear a full Large board unaided in under six minutes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un grand plateau complet sans aide en moins de six minutes.</translation>
    </message>
    <message>
        <source>Against the Odds</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Contre toute attente</translation>
    </message>
    <message>
        <source>Clear a Hard Connect board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un plateau difficile de Connect sans aide.</translation>
    </message>
    <message>
        <source>Giant Slayer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Tombeur de géants</translation>
    </message>
    <message>
        <source>Clear a Giant board unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un plateau géant sans aide.</translation>
    </message>
    <message>
        <source>Every Current</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Tous les courants</translation>
    </message>
    <message>
        <source>Clear a board under each of the twelve flows.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz un plateau avec chacun des douze courants.</translation>
    </message>
    <message>
        <source>Shape Shifter</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Métamorphe</translation>
    </message>
    <message>
        <source>Clear boards of ten different shapes.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz des plateaux de dix formes différentes.</translation>
    </message>
    <message>
        <source>Stone Garden</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Jardin de pierres</translation>
    </message>
    <message>
        <source>Clear a board with eight or more stones unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz sans aide un plateau d’au moins huit pierres.</translation>
    </message>
    <message>
        <source>Make Way</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Faites place</translation>
    </message>
    <message>
        <source>Clear a board with pushing unaided.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz sans aide un plateau avec poussée.</translation>
    </message>
    <message>
        <source>A pair scores 20, and 10 more for each bend. Take the next within five seconds and the combo climbs, up to three times the points. A clear adds a bonus for time and for unused shuffles. Undo takes the points back and ends the combo.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Une paire vaut 20 points, et 10 de plus par virage. Prenez la suivante en moins de cinq secondes et le combo monte, jusqu’à tripler les points. Vider le plateau ajoute un bonus pour le temps et les mélanges inutilisés. Annuler reprend les points et met fin au combo.</translation>
    </message>
    <message>
        <source>Each kind of board keeps a top ten by score and by time, of wins without help. A deal that you have seen before is a replay, and enters no top ten.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Chaque type de plateau garde un top 10 des victoires sans aide, au score et au temps. Une donne déjà vue n’y entre pas.</translation>
    </message>
    <message>
        <source>New has these under More options, with sizes up to 30 × 16, shapes, and a Hard level whose deals are seldom cleared by luck. Press N for the next board of the same kind.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Nouveau ▸ Plus d’options propose ce qui suit, ainsi que des tailles jusqu’à 30 × 16, des formes et un niveau Difficile qui se gagne rarement par chance. Appuyez sur N pour un autre plateau du même type.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Courant</translation>
    </message>
    <message>
        <source>After each pair the tiles slide as far as they can, the way that the arrows point.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Après chaque paire, les tuiles glissent aussi loin que possible dans le sens des flèches.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>They never move or leave. No line crosses one, and sliding tiles stop at it.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Elles ne bougent et ne partent jamais. Aucune ligne ne les traverse, et les tuiles s’y arrêtent.</translation>
    </message>
    <message>
        <source>Pushing</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push the tiles ahead of it into a gap, until a straight line joins it to its twin. Drag it there, or choose both tiles and then one of the ways.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Les lignes ne tournent qu’une fois, mais une tuile peut pousser celles qui la précèdent dans un espace vide, jusqu’à ce qu’une ligne droite la relie à sa jumelle. Faites-la glisser, ou choisissez les deux tuiles puis l’une des façons.</translation>
    </message>
    <message>
        <source>Before the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Avant la poussée</translation>
    </message>
    <message>
        <source>After the push</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>Après la poussée</translation>
    </message>
    <message>
        <source>Huge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Énorme</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Géant</translation>
    </message>
    <message>
        <source>Still</source>
        <comment>no flow</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Immobile</translation>
    </message>
    <message>
        <source>Rising</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Leftward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Rightward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Apart, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Écart vertical</translation>
    </message>
    <message>
        <source>Apart, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Écart horizontal</translation>
    </message>
    <message>
        <source>Together, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rapprochement vertical</translation>
    </message>
    <message>
        <source>Together, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rapprochement horizontal</translation>
    </message>
    <message>
        <source>Crossing, left and right</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Croisement horizontal</translation>
    </message>
    <message>
        <source>Crossing, up and down</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Croisement vertical</translation>
    </message>
    <message>
        <source>Outward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vers l’extérieur</translation>
    </message>
    <message>
        <source>Inward</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vers le centre</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Heart</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Arrow</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Château</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Parapluie</translation>
    </message>
    <message>
        <source>Teapot</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>for a lock</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Chat</translation>
    </message>
    <message numerus="yes">
        <source>{n} stones</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} pierre</numerusform>
            <numerusform>{n} pierres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} shuffles</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>
            <numerusform>{n} mélange</numerusform>
            <numerusform>{n} mélanges</numerusform>
        </translation>
    </message>
    <message>
        <source>No undo</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Sans annulation</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Plus d’&amp;options</translation>
    </message>
    <message>
        <source>Plain &amp;board</source>
        <extracomment>ui/connect/new_game.py</extracomment>
        <translation>Plateau &amp;simple</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>size</comment>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>&amp;Pushing</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Poussée</translation>
    </message>
    <message>
        <source>Lines bend only once, but a tile may push its row or column.</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Les lignes ne tournent qu’une fois, mais une tuile peut pousser sa rangée ou sa colonne.</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Taille :</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Forme :</translation>
    </message>
    <message>
        <source>&amp;Flow:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>&amp;Courant :</translation>
    </message>
    <message>
        <source>St&amp;ones:</source>
        <extracomment>ui/connect/options.py</extracomment>
        <translation>P&amp;ierres :</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} up by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Poussez la tuile de la ligne {row}, colonne {column}, de {distance} vers le haut.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} down by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Poussez la tuile de la ligne {row}, colonne {column}, de {distance} vers le bas.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} left by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Poussez la tuile de la ligne {row}, colonne {column}, de {distance} vers la gauche.</translation>
    </message>
    <message>
        <source>Push the tile in row {row}, column {column} right by {distance}.</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Poussez la tuile de la ligne {row}, colonne {column}, de {distance} vers la droite.</translation>
    </message>
    <message>
        <source>Stone, row {row}, column {column}</source>
        <extracomment>ui/connect/plan.py</extracomment>
        <translation>Pierre, ligne {row}, colonne {column}</translation>
    </message>
    <message>
        <source>Join them without pushing.</source>
        <extracomment>ui/connect/pushing.py</extracomment>
        <translation>Les relier sans pousser.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>ui/kit/columns.py</extracomment>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>ui/kit/overview.py</extracomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Very many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>De très nombreuses solutions</translation>
    </message>
    <message>
        <source>Many ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>De nombreuses solutions</translation>
    </message>
    <message>
        <source>Some ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Quelques solutions</translation>
    </message>
    <message>
        <source>Few ways to win</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Peu de solutions</translation>
    </message>
    <message>
        <source>Unaided wins</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Victoires sans aide</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>ui/puzzle/overview.py</extracomment>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>{face} selected.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Sélection : {face}.</translation>
    </message>
    <message>
        <source>Selection cleared.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>Sélection annulée.</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles on the board.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} tuile sur le plateau.</numerusform>
            <numerusform>{n} tuiles sur le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: this board can still be cleared.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Oui : ce plateau peut encore être vidé.</translation>
    </message>
    <message>
        <source>The coach does not know. This board is too tangled to decide.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Le coach ne sait pas. Ce plateau est trop embrouillé pour trancher.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it keeps the board winnable.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Cette paire est permise, mais le coach ne sait pas si le plateau restera gagnable.</translation>
    </message>
    <message>
        <source>This is practice: it changes no statistic.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>C’est un entraînement : les statistiques ne changent pas.</translation>
    </message>
    <message>
        <source>There is more than one way. Choose with the round buttons.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Il y a plusieurs façons. Choisissez avec les boutons ronds.</translation>
    </message>
    <message>
        <source>The board can be cleared from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Le plateau peut être vidé à partir d’ici. Le coach n’a pas pu juger certaines positions suivantes.</translation>
    </message>
    <message numerus="yes">
        <source>The board can be cleared. {n} shuffles left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Le plateau peut être vidé. Il reste {n} mélange.</numerusform>
            <numerusform>Le plateau peut être vidé. Il reste {n} mélanges.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those faces are different.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Ces motifs sont différents.</translation>
    </message>
    <message>
        <source>Too many bends: a line may turn twice at most.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Trop de virages : une ligne tourne deux fois au plus.</translation>
    </message>
    <message numerus="yes">
        <source>No way through: {n} tiles are in the way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Pas de passage : {n} tuile barre la route.</numerusform>
            <numerusform>Pas de passage : {n} tuiles barrent la route.</numerusform>
        </translation>
    </message>
    <message>
        <source>A push must bring the tile into line with a twin.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>La poussée doit aligner la tuile sur une jumelle.</translation>
    </message>
    <message numerus="yes">
        <source>Covered: {n} tiles above must go first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Recouverte : enlevez d’abord {n} tuile au-dessus.</numerusform>
            <numerusform>Recouverte : enlevez d’abord {n} tuiles au-dessus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked on both sides: clear its left or its right first.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Bloquée des deux côtés : dégagez d’abord sa gauche ou sa droite.</translation>
    </message>
    <message>
        <source>No pair can be taken as the board lies.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Aucune paire ne peut être prise en l’état.</translation>
    </message>
    <message>
        <source>Three suits, four winds and three dragons.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Trois familles, quatre vents et trois dragons.</translation>
    </message>
    <message>
        <source>Welcome to the table. The large tiles at the bottom are your hand, and only you can see them. There are 34 kinds of tile, and four of each kind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Bienvenue à la table. Les grandes tuiles du bas forment votre main, que personne d’autre ne voit. Il y a 34 sortes de tuiles, en quatre exemplaires chacune.</translation>
    </message>
    <message>
        <source>Most tiles belong to a suit, numbered 1 to 9. These are the Circles: count the discs. Choose the 7 of Circles in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La plupart des tuiles appartiennent à une famille, numérotée de 1 à 9. Voici les Cercles : comptez les disques. Choisissez le 7 de Cercles dans votre main.</translation>
    </message>
    <message>
        <source>The second suit is Bamboo: count the sticks. Only the 1 is different, for it shows a bird. Choose the 1 of Bamboo.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La deuxième famille est celle des Bambous : comptez les tiges. Seul le 1 diffère : il montre un oiseau. Choisissez le 1 de Bambous.</translation>
    </message>
    <message>
        <source>The third suit is Characters, with a Chinese numeral above a red sign. The small figure in the corner gives the number. Choose the 5 of Characters.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La troisième est celle des Caractères, avec un chiffre chinois au-dessus d’un signe rouge. Le petit chiffre du coin donne le numéro. Choisissez le 5 de Caractères.</translation>
    </message>
    <message>
        <source>These are the four winds: East, South, West and North. Choose the West wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Voici les quatre vents : Est, Sud, Ouest et Nord. Choisissez le vent d’Ouest.</translation>
    </message>
    <message>
        <source>These are the three dragons: White, Green and Red. Choose the dragon in your hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Voici les trois dragons : blanc, vert et rouge. Choisissez le dragon de votre main.</translation>
    </message>
    <message>
        <source>Winds and dragons together are called honours. Which of these is an honour?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les vents et les dragons s’appellent les honneurs. Laquelle de ces tuiles est un honneur ?</translation>
    </message>
    <message>
        <source>The blue frame is the White dragon. Honours have no suit and no number.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Le cadre bleu est le dragon blanc. Les honneurs n’ont ni famille ni numéro.</translation>
    </message>
    <message>
        <source>Your first win</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Votre première victoire</translation>
    </message>
    <message>
        <source>Draw, discard, and finish four sets and a pair.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Piochez, écartez, et formez quatre combinaisons et une paire.</translation>
    </message>
    <message>
        <source>On each turn you draw a tile and then discard one. You deal, so you have your draw already. Your North wind goes with nothing: choose it, and choose it again to discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>À chaque tour, vous piochez une tuile puis en écartez une. Vous distribuez, donc vous avez déjà pioché. Votre vent du Nord ne va avec rien : choisissez-le, puis choisissez-le encore pour l’écarter.</translation>
    </message>
    <message>
        <source>The others have had their turns, and you drew the 3 of Characters, set apart on the right. With your 2 and 4 it makes a chow. Now discard the tile that goes with nothing.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les autres ont joué, et vous avez pioché le 3 de Caractères, placé à part à droite. Avec votre 2 et votre 4, il forme un chow. Écartez maintenant la tuile qui ne va avec rien.</translation>
    </message>
    <message>
        <source>You have three sets and a pair, and a 6 or a 9 of Bamboo would make the fourth set. A hand that lacks only one tile is called ready.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vous avez trois combinaisons et une paire, et un 6 ou un 9 de Bambous formerait la quatrième. Une main à laquelle il ne manque qu’une tuile est dite en attente.</translation>
    </message>
    <message>
        <source>The tile that you have just drawn is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>La tuile que vous venez de piocher ne sert à rien. Écartez-la.</translation>
    </message>
    <message>
        <source>The 6 of Bamboo! That is four sets and a pair. Choose Mahjong to win.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Le 6 de Bambous ! Cela fait quatre combinaisons et une paire. Choisissez Mahjong pour gagner.</translation>
    </message>
    <message>
        <source>You have won a hand. The first player to finish wins, and if the wall of face-down tiles runs out before that, nobody does.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vous avez gagné une manche. Le premier à finir gagne ; si le mur de tuiles face cachée s’épuise avant, personne ne gagne.</translation>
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
        <translation>Reliez les jumelles</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>ui/home/calendar.py</extracomment>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Jours avec médaille : {done} sur {count}. Un mois complet vaut un trophée, et tout jour peut se rattraper.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Copié</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Le résultat est copié.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Continuer</translation>
    </message>
    <message numerus="yes">
        <source>{n} trophies</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} trophée</numerusform>
            <numerusform>{n} trophées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} days</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>
            <numerusform>{n} jour</numerusform>
            <numerusform>{n} jours</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>ui/home/streak.py</extracomment>
        <translation>de suite</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Accueil</translation>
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
            <numerusform>{n} sans aide</numerusform>
            <numerusform>{n} sans aide</numerusform>
        </translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>a clear</comment>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Avec aide</translation>
    </message>
    <message numerus="yes">
        <source>{n} tries</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>
            <numerusform>{n} essai</numerusform>
            <numerusform>{n} essais</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>ui/kit/home_cards.py</extracomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Gold medal: unaided</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Médaille d’or : sans aide</translation>
    </message>
    <message>
        <source>Silver medal: with help</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Médaille d’argent : avec aide</translation>
    </message>
    <message>
        <source>No trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Aucun trophée</translation>
    </message>
    <message>
        <source>Gold trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Trophée d’or</translation>
    </message>
    <message>
        <source>Silver trophy</source>
        <extracomment>ui/kit/medals.py</extracomment>
        <translation>Trophée d’argent</translation>
    </message>
    <message>
        <source>{rank} of Animals</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} d’Animaux</translation>
    </message>
    <message>
        <source>{rank} of Fruit</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Fruits</translation>
    </message>
    <message>
        <source>{rank} of Things</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} d’Objets</translation>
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
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Golden tile</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tuile dorée</translation>
    </message>
    <message>
        <source>One suit</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Une famille</translation>
    </message>
    <message>
        <source>Level ground</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Au ras du sol</translation>
    </message>
    <message>
        <source>Treasure hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Chasse au trésor</translation>
    </message>
    <message>
        <source>Dragon hunt</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Chasse aux dragons</translation>
    </message>
    <message>
        <source>Landslide</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Éboulement</translation>
    </message>
    <message>
        <source>Challenge: {kind}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Mission : {kind}</translation>
    </message>
    <message>
        <source>Dig out the golden tile and take it</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Dégagez la tuile dorée et prenez-la</translation>
    </message>
    <message>
        <source>Take every tile above the bottom layer</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Prenez toutes les tuiles au-dessus de l’étage du bas</translation>
    </message>
    <message>
        <source>Take all twelve dragons in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Prenez les douze dragons en {time}</translation>
    </message>
    <message>
        <source>Clear the falling board in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Videz le plateau à gravité en {time}</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>In the way</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Obstacles</translation>
    </message>
    <message>
        <source>Pairs to spend</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Paires permises</translation>
    </message>
    <message>
        <source>Time left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>The tiles still allow the goal, if you are quick enough.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Les tuiles permettent encore d’atteindre l’objectif, si vous faites vite.</translation>
    </message>
    <message>
        <source>Yes: the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Oui : l’objectif peut encore être atteint.</translation>
    </message>
    <message>
        <source>The coach does not know whether the goal can still be reached.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Le coach ne sait pas si l’objectif peut encore être atteint.</translation>
    </message>
    <message>
        <source>This pair is legal, but the coach does not know whether it leads to the goal.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Cette paire est permise, mais le coach ne sait pas si elle mène à l’objectif.</translation>
    </message>
    <message>
        <source>The goal can be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>L’objectif peut être atteint d’ici.</translation>
    </message>
    <message>
        <source>The tiles allow the goal from here. The coach could not decide some later positions.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Les tuiles permettent d’atteindre l’objectif d’ici. Le coach n’a pas pu trancher certaines positions suivantes.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Objectif atteint !</translation>
    </message>
    <message>
        <source>The goal cannot be reached from here.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>L’objectif ne peut pas être atteint d’ici.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message numerus="yes">
        <source>You have spent your {n} pairs.</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Vous avez utilisé {n} paire, la seule permise.</numerusform>
            <numerusform>Vous avez utilisé vos {n} paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Golden tiles</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tuiles dorées</translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tuiles hautes</translation>
    </message>
    <message>
        <source>Dragons</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>A gold medal, for a clear with no help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Médaille d’or, pour une réussite sans aide.</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Vous gardez votre médaille d’or.</translation>
    </message>
    <message>
        <source>A silver medal, because you had help on this deal before.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Médaille d’argent, car vous aviez déjà eu de l’aide sur cette donne.</translation>
    </message>
    <message>
        <source>A silver medal, for a clear with help.</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>Médaille d’argent, pour une réussite avec aide.</translation>
    </message>
    <message>
        <source>{trophy} for {month}!</source>
        <extracomment>ui/puzzle/daily.py</extracomment>
        <translation>{trophy} pour {month} !</translation>
    </message>
    <message>
        <source>Challenge</source>
        <extracomment>ui/puzzle/home.py</extracomment>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Goal out of reach</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Objectif hors d’atteinte</translation>
    </message>
    <message>
        <source>The goal can no longer be reached</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>L’objectif ne peut plus être atteint</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The goal was missed</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Objectif manqué</translation>
    </message>
    <message>
        <source>You took the pair marked with crosses ({taken}). The pair in dashed gold ({better}) would have kept the goal in reach.</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Vous avez pris la paire marquée de croix ({taken}). Celle en pointillés dorés ({better}) aurait laissé l’objectif à portée.</translation>
    </message>
    <message>
        <source>Move {number} put the goal out of reach</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>Le coup {number} a mis l’objectif hors d’atteinte</translation>
    </message>
    <message>
        <source>The goal went out of reach between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>L’objectif est devenu inaccessible entre les coups {first} et {last}</translation>
    </message>
    <message>
        <source>No hints are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Il ne reste plus d’indice.</translation>
    </message>
    <message>
        <source>No shuffles are left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Il ne reste plus de mélange.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>C’est impossible pour le moment.</translation>
    </message>
    <message>
        <source>This was practice, so no statistic has changed.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>C’était un entraînement : les statistiques n’ont pas changé.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a hint.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Cela ne compte pas pour votre record, car vous avez utilisé un indice.</translation>
    </message>
    <message>
        <source>It does not count for your best, because the coach helped.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Cela ne compte pas pour votre record, car le coach a apporté son aide.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used Undo.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Cela ne compte pas pour votre record, car vous avez annulé un coup.</translation>
    </message>
    <message>
        <source>Your game in progress is kept for later.</source>
        <extracomment>ui/shell/deal_code.py</extracomment>
        <translation>Votre partie en cours est gardée pour plus tard.</translation>
    </message>
    <message numerus="yes">
        <source>{n} finished games could not be stored.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>
            <numerusform>Une partie terminée n’a pas pu être enregistrée.</numerusform>
            <numerusform>{n} parties terminées n’ont pas pu être enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save each as a file on another disk, or it will be lost.</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>Enregistrez chacune dans un fichier sur un autre disque, sinon elle sera perdue.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/shell/files.py</extracomment>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>Pictures</source>
        <comment>a set of tiles</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Images</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Porcelaine</translation>
    </message>
    <message>
        <source>Fine and calm, for large boards</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Fines et sobres, pour les grands plateaux</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>C&amp;hoisir…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>A JPEG, PNG or BMP picture of up to {megabytes} MB and {pixels} million pixels</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Une image JPEG, PNG ou BMP de {megabytes} Mo et {pixels} millions de pixels au plus</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Images</translation>
    </message>
    <message>
        <source>Misty Peaks</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Monts brumeux</translation>
    </message>
    <message>
        <source>Bamboo Grove</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bambouseraie</translation>
    </message>
    <message>
        <source>Koi Pond</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Bassin aux koïs</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <comment>a scene</comment>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Lanternes</translation>
    </message>
    <message>
        <source>Red Lacquer</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Laque rouge</translation>
    </message>
    <message>
        <source>My Picture</source>
        <extracomment>ui/shell/looks.py</extracomment>
        <translation>Mon image</translation>
    </message>
    <message numerus="yes">
        <source>{n} achievements earned</source>
        <extracomment>ui/shell/statistics/awards.py</extracomment>
        <translation>
            <numerusform>Succès obtenu</numerusform>
            <numerusform>{n} succès obtenus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title} in your last {n} games</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>
            <numerusform>{title} dans votre dernière partie</numerusform>
            <numerusform>{title} dans vos {n} dernières parties</numerusform>
        </translation>
    </message>
    <message>
        <source>The Journey and the Arcade cannot be raced.</source>
        <extracomment>engine/connect/race.py</extracomment>
        <translation>Le Voyage et l’Arcade ne se jouent pas en course.</translation>
    </message>
    <message>
        <source>There is no seat {seat} at this table.</source>
        <extracomment>engine/table/codes.py</extracomment>
        <translation>Il n’y a pas de place {seat} à cette table.</translation>
    </message>
    <message>
        <source>Joining took too long.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>La connexion a pris trop de temps.</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Trop de messages sont arrivés à la fois.</translation>
    </message>
    <message>
        <source>Join the game first.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Rejoignez d’abord la partie.</translation>
    </message>
    <message>
        <source>The host has another version of Mahjong Connect.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>L’hôte a une autre version de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This link is not for the game that is being hosted here.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Ce lien n’est pas celui de la partie hébergée ici.</translation>
    </message>
    <message>
        <source>You no longer have a seat in this game.</source>
        <extracomment>engine/together/door.py</extracomment>
        <translation>Vous n’avez plus de place dans cette partie.</translation>
    </message>
    <message>
        <source>A link looks like {example}.</source>
        <extracomment>engine/together/link.py</extracomment>
        <translation>Un lien ressemble à {example}.</translation>
    </message>
    <message>
        <source>A message could not be understood: {cause}</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Un message n’a pas été compris : {cause}</translation>
    </message>
    <message>
        <source>A name has 1 to 24 characters.</source>
        <extracomment>engine/together/messages.py</extracomment>
        <translation>Un nom compte de 1 à 24 caractères.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <extracomment>engine/together/party.py</extracomment>
        <translation>L’hôte a mis fin à la partie.</translation>
    </message>
    <message>
        <source>The host has taken you off your seat.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>L’hôte vous a retiré votre place.</translation>
    </message>
    <message>
        <source>You have taken this seat on another screen.</source>
        <extracomment>engine/together/room.py</extracomment>
        <translation>Vous avez pris cette place sur un autre écran.</translation>
    </message>
    <message>
        <source>That game has {seats} seats, and {people} people are here.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Ce jeu a {seats} places, et {people} personnes sont là.</translation>
    </message>
    <message>
        <source>This game has already started. The host can give you a seat.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Cette partie a déjà commencé. L’hôte peut vous donner une place.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <extracomment>engine/together/roster.py</extracomment>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>"{address}" is not a network address.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>« {address} » n’est pas une adresse réseau.</translation>
    </message>
    <message>
        <source>Cannot listen at {address}: {cause}.</source>
        <extracomment>engine/together/server.py</extracomment>
        <translation>Impossible d’écouter sur {address} : {cause}.</translation>
    </message>
    <message>
        <source>Arcade has no pace "{pace}".</source>
        <extracomment>games/connect/arcade.py</extracomment>
        <translation>L’Arcade n’a pas de rythme « {pace} ».</translation>
    </message>
    <message>
        <source>The Journey has levels 1 to {last}.</source>
        <extracomment>games/connect/journey.py</extracomment>
        <translation>Les niveaux du Voyage vont de 1 à {last}.</translation>
    </message>
    <message>
        <source>This board is too small for stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Ce plateau est trop petit pour des pierres.</translation>
    </message>
    <message>
        <source>A new deal is likely to be worth more than this hand.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Une nouvelle donne vaudra sans doute plus que cette main.</translation>
    </message>
    <message>
        <source>The hand is ready, and declaring it is worth the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La main est en attente, et l’annoncer vaut le risque.</translation>
    </message>
    <message>
        <source>The hand is ready, but declaring it would not repay the deposit and the risk.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La main est en attente, mais l’annoncer ne vaudrait pas la mise et le risque.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this one does more for “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Un autre écart est plus rapide, mais celui-ci sert mieux « {aim} ».</translation>
    </message>
    <message>
        <source>Another discard would leave the hand ready, but not worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Un autre écart mettrait la main en attente, mais sans valeur suffisante pour gagner.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand should score more.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Un autre écart est plus rapide, mais cette main devrait rapporter plus.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but this hand is likelier to win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Un autre écart est plus rapide, mais cette main a plus de chances de gagner.</translation>
    </message>
    <message>
        <source>That leaves the hand ready, though it must gain in value before it can win.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La main est alors en attente, mais doit prendre de la valeur pour pouvoir gagner.</translation>
    </message>
    <message>
        <source>It brings the hand nearer to “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Cela rapproche la main de « {aim} ».</translation>
    </message>
    <message>
        <source>It brings you no nearer, but on balance it does better than passing.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Cela ne vous avance pas, mais vaut tout de même mieux que passer.</translation>
    </message>
    <message>
        <source>Taking it would leave no way in sight to a hand that is worth enough to win with.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>En la prenant, plus aucune main de valeur suffisante ne serait en vue.</translation>
    </message>
    <message>
        <source>Taking it would lead away from “{aim}”.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>La prendre vous éloignerait de « {aim} ».</translation>
    </message>
    <message>
        <source>Your hand should score more without it.</source>
        <extracomment>games/table/coach/planned.py</extracomment>
        <translation>Votre main devrait rapporter plus sans elle.</translation>
    </message>
    <message>
        <source>No yaku: the hand is complete, but it cannot win without one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Pas de yaku : la main est complète, mais il en faut un pour gagner.</translation>
    </message>
    <message>
        <source>No yaku: this open hand is ready, but it cannot win as it is.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Pas de yaku : cette main ouverte est en attente, mais ne peut pas gagner ainsi.</translation>
    </message>
    <message>
        <source>No yaku: without riichi this hand wins only by drawing its tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Pas de yaku : sans riichi, cette main ne gagne qu’en piochant sa tuile.</translation>
    </message>
    <message>
        <source>Only some of the winning tiles give this hand a yaku.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Seules certaines tuiles gagnantes donnent un yaku à cette main.</translation>
    </message>
    <message>
        <source>No yaku in sight: an open hand cannot declare riichi, and needs another yaku to win.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Aucun yaku en vue : une main ouverte ne peut pas annoncer riichi, et il lui faut un autre yaku.</translation>
    </message>
    <message>
        <source>Claiming this tile gives up riichi, and the hand has no other yaku in sight.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Réclamer cette tuile, c’est renoncer au riichi, et aucun autre yaku n’est en vue.</translation>
    </message>
    <message>
        <source>Safe: whoever is in riichi has discarded this tile, and cannot win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sûre : qui est en riichi a écarté cette tuile et ne peut pas gagner dessus.</translation>
    </message>
    <message>
        <source>Safe: this tile was let go after the riichi, so that player can no longer win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sûre : cette tuile est passée après le riichi, donc ce joueur ne peut plus gagner dessus.</translation>
    </message>
    <message>
        <source>Safer: only one more of this honour is unseen, so it cannot make a pung.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : un seul autre exemplaire de cet honneur reste non vu, donc pas de pung possible.</translation>
    </message>
    <message>
        <source>Safe: you can see all four of this honour, so nobody holds one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Sûre : vous voyez les quatre exemplaires de cet honneur, donc personne n’en a.</translation>
    </message>
    <message>
        <source>Safer: you can see all four of this honour. Only thirteen orphans can win on it.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : vous voyez les quatre exemplaires de cet honneur. Seuls les treize orphelins gagnent dessus.</translation>
    </message>
    <message>
        <source>Safer: the {rank} of this suit is safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : le {rank} de cette famille est sûr, donc aucune attente des deux côtés ne gagne dessus.</translation>
    </message>
    <message>
        <source>Safer: you can see every {rank} of this suit, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : vous voyez tous les {rank} de cette famille, donc aucune attente des deux côtés ne gagne dessus.</translation>
    </message>
    <message>
        <source>Safer: the tiles that you can see leave no two-sided wait that wins on this one.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : d’après les tuiles visibles, aucune attente des deux côtés ne gagne dessus.</translation>
    </message>
    <message>
        <source>Safer: the {low} and the {high} of this suit are safe, so no two-sided wait wins on this tile.</source>
        <extracomment>games/table/coach/riichi.py</extracomment>
        <translation>Plus sûre : le {low} et le {high} de cette famille sont sûrs, donc aucune attente des deux côtés ne gagne dessus.</translation>
    </message>
    <message numerus="yes">
        <source>{n} other players have discarded it.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>{n} autre joueur l’a écartée.</numerusform>
            <numerusform>{n} autres joueurs l’ont écartée.</numerusform>
        </translation>
    </message>
    <message>
        <source>An honour of which you can see all four: it fits no pair, pung or chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un honneur dont vous voyez les quatre exemplaires : il n’entre dans aucune paire, aucun pung ni chow.</translation>
    </message>
    <message numerus="yes">
        <source>An honour fits no chow, and {n} more are unseen.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>
            <numerusform>Un honneur n’entre dans aucun chow, et il en reste {n} non vu.</numerusform>
            <numerusform>Un honneur n’entre dans aucun chow, et il en reste {n} non vus.</numerusform>
        </translation>
    </message>
    <message>
        <source>A 1 or a 9 fits only one chow.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un 1 ou un 9 n’entre que dans un chow.</translation>
    </message>
    <message>
        <source>A 2 or an 8 fits two chows.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Un 2 ou un 8 entre dans deux chows.</translation>
    </message>
    <message>
        <source>A middle tile fits three chows, and nobody else has a discard of it showing.</source>
        <extracomment>games/table/coach/safety.py</extracomment>
        <translation>Une tuile centrale entre dans trois chows, et celle-ci ne figure dans les écarts d’aucun autre joueur.</translation>
    </message>
    <message>
        <source>Chinese Official: eight fan</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Chinois officiel : huit fan</translation>
    </message>
    <message>
        <source>Reach the minimum with three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Atteignez le minimum avec trois chows de trois familles.</translation>
    </message>
    <message>
        <source>These rules have 81 patterns, and a win needs 8 fan, flowers aside. You need not learn them all: most wins are built on three chows in three suits.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Ces règles comptent 81 figures, et il faut 8 fan pour gagner, hors fleurs. Inutile de toutes les apprendre : on gagne le plus souvent avec trois chows de trois familles.</translation>
    </message>
    <message>
        <source>The same chow in each suit is a mixed triple chow, worth 8 fan.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Le même chow dans chaque famille forme un triple chow, qui vaut 8 fan.</translation>
    </message>
    <message>
        <source>1 to 9 across the three suits is a mixed straight, also worth 8.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>De 1 à 9 sur les trois familles, c’est une grande suite, qui vaut aussi 8.</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last, is mixed shifted chows. It is worth 6, so it needs 2 more from small patterns.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Un chow par famille, chacun un cran au-dessus du précédent, forme trois chows superposés. Cela vaut 6 : il faut 2 de plus, avec de petites figures.</translation>
    </message>
    <message>
        <source>You have 234 of Characters, 345 of Circles, and 4 and 5 of Bamboo. Discard the East wind to be ready.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Vous avez 234 de Caractères, 345 de Cercles, et le 4 et le 5 de Bambous. Écartez le vent d’Est pour être en attente.</translation>
    </message>
    <message>
        <source>A 3 or a 6 of Bamboo would complete your hand. Which one makes mixed shifted chows?</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Un 3 ou un 6 de Bambous compléterait votre main. Lequel forme trois chows superposés ?</translation>
    </message>
    <message>
        <source>456 is one higher than 345. With the 3, a discard would make only 7 fan, and you could not win on it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>456 est un cran au-dessus de 345. Avec le 3, un écart ne ferait que 7 fan, et vous ne pourriez pas gagner dessus.</translation>
    </message>
    <message>
        <source>Small patterns add up: all chows, all simples and a concealed hand are 2 fan each. A 9 would spoil all simples, so discard it.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Les petites figures s’additionnent : tout chow, tout en mineures et main cachée valent 2 fan chacune. Un 9 gâcherait tout en mineures : écartez-le.</translation>
    </message>
    <message>
        <source>Discard the Red dragon, and wait for the 6.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Écartez le dragon rouge et attendez le 6.</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo. Choose Mahjong.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>Voilà le 6 de Bambous. Choisissez Mahjong.</translation>
    </message>
    <message>
        <source>12 fan: 6 for the shifted chows, and 6 from the three small patterns. Each loser pays 8, and the discarder pays the fan as well.</source>
        <extracomment>games/table/lessons/chinese_official.py</extracomment>
        <translation>12 fan : 6 pour les chows superposés, et 6 pour les trois petites figures. Chaque perdant paie 8, et celui qui a écarté paie les fan en plus.</translation>
    </message>
    <message>
        <source>Classical: every hand scores</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Classique : chaque main compte</translation>
    </message>
    <message>
        <source>Points, doubles, and how to gain from a hand that you lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Points, doubles, et comment profiter d’une manche perdue.</translation>
    </message>
    <message>
        <source>In the classical game any complete hand wins, but all four hands are scored. Triplets earn points, and chows earn none. Each double then doubles the sum.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Au jeu classique, toute main complète gagne, mais les quatre mains sont comptées. Les brelans rapportent des points, pas les chows. Chaque double multiplie ensuite la somme par deux.</translation>
    </message>
    <message>
        <source>A triplet is worth more if it is concealed, and more if it is of 1s, 9s, winds or dragons. Which of these earns the most?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Un brelan vaut plus s’il est caché, et plus s’il est de 1, de 9, de vents ou de dragons. Lequel rapporte le plus ?</translation>
    </message>
    <message>
        <source>Concealed, it earns 8 points. The 5s earn 4, and the chow nothing. A claimed pung earns half.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Caché, il rapporte 8 points. Les 5 en rapportent 4, et le chow rien. Un pung réclamé vaut moitié moins.</translation>
    </message>
    <message>
        <source>Your hand is far from complete, but its 9s and dragons score even if you lose. Discard the North wind.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Votre main est loin d’être complète, mais ses 9 et ses dragons comptent même si vous perdez. Écartez le vent du Nord.</translation>
    </message>
    <message>
        <source>A Red dragon! Claim it: a triplet of dragons doubles your whole score, win or lose.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Un dragon rouge ! Réclamez-le : un brelan de dragons double tout votre score, que vous gagniez ou non.</translation>
    </message>
    <message>
        <source>Now discard the 1 of Bamboo, and keep your White dragons: even a pair of them is 2 points.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Écartez maintenant le 1 de Bambous et gardez vos dragons blancs : leur paire vaut déjà 2 points.</translation>
    </message>
    <message>
        <source>The South wind is not yours, nor the round's, so it would earn no double. Discard it.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Le vent du Sud n’est ni le vôtre ni le dominant : il ne donnerait aucun double. Écartez-le.</translation>
    </message>
    <message>
        <source>The player on your right has won, and everybody pays the winner. But your 14 points, doubled, make 28, and the other losers owe you the difference to theirs.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Le joueur à votre droite a gagné, et tout le monde le paie. Mais vos 14 points, doublés, font 28, et les autres perdants vous doivent la différence avec les leurs.</translation>
    </message>
    <message>
        <source>East, the dealer, pays and receives double. As East with 28, what do you get from a loser who has 8?</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>Est, le donneur, paie et reçoit le double. Vous êtes Est avec 28 : que vous verse un perdant qui a 8 ?</translation>
    </message>
    <message>
        <source>40 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>40 points</translation>
    </message>
    <message>
        <source>20 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>20 points</translation>
    </message>
    <message>
        <source>56 points</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>56 points</translation>
    </message>
    <message>
        <source>The difference is 20, and East receives double.</source>
        <extracomment>games/table/lessons/classical.py</extracomment>
        <translation>La différence est de 20, et Est reçoit le double.</translation>
    </message>
    <message>
        <source>Sets and the pair</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les combinaisons et la paire</translation>
    </message>
    <message>
        <source>What a winning hand is made of.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>De quoi est faite une main gagnante.</translation>
    </message>
    <message>
        <source>To win, you need four sets of three tiles, and one pair. This is a winning hand.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pour gagner, il faut quatre combinaisons de trois tuiles et une paire. Voici une main gagnante.</translation>
    </message>
    <message>
        <source>One kind of set is the chow: three numbers in a row, all of one suit. Which is a chow?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Première sorte de combinaison, le chow : trois numéros qui se suivent, dans une même famille. Où est le chow ?</translation>
    </message>
    <message>
        <source>A chow has no gap and keeps to one suit. It never runs on from 9 to 1.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un chow n’a pas de trou et reste dans une famille. Il ne passe jamais du 9 au 1.</translation>
    </message>
    <message>
        <source>The other kind is the pung: three tiles that are exactly alike. Which is a pung?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>L’autre sorte est le pung : trois tuiles identiques. Où est le pung ?</translation>
    </message>
    <message>
        <source>Winds and dragons have no numbers, so they make pungs and pairs, but never a chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les vents et les dragons n’ont pas de numéro : ils forment des pungs et des paires, jamais de chow.</translation>
    </message>
    <message>
        <source>Your hand has one chow already. Choose any of its three tiles.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Votre main a déjà un chow. Choisissez l’une de ses trois tuiles.</translation>
    </message>
    <message>
        <source>A pair is two tiles alike. Choose a tile of your pair, not of your pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Une paire, ce sont deux tuiles identiques. Choisissez une tuile de votre paire, pas de votre pung.</translation>
    </message>
    <message>
        <source>Your 7 and 8 of Bamboo are a part-set: they lack one tile. Which would finish it?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Votre 7 et votre 8 de Bambous sont une ébauche : il leur manque une tuile. Laquelle la compléterait ?</translation>
    </message>
    <message>
        <source>The 6 of Bamboo makes 6, 7, 8. The 9 of Bamboo would do as well.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Le 6 de Bambous donne 6, 7, 8. Le 9 de Bambous conviendrait aussi.</translation>
    </message>
    <message>
        <source>A tile that goes with nothing is a spare, and is the first to be thrown away. Choose one.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Une tuile qui ne va avec rien est isolée : c’est la première à jeter. Choisissez-en une.</translation>
    </message>
    <message>
        <source>Pung, chow, and when to pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Pung, chow, et quand passer.</translation>
    </message>
    <message>
        <source>You need not draw every tile yourself: you may claim one that another player has just discarded, if it finishes a set. Begin by discarding the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Inutile de tout piocher vous-même : vous pouvez réclamer la tuile qu’un autre vient d’écarter, si elle complète une combinaison. Commencez par écarter le vent du Nord.</translation>
    </message>
    <message>
        <source>A Red dragon is discarded, and you hold two. You may claim a pung from anybody. Choose Pung.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un dragon rouge est écarté, et vous en avez deux. Un pung se réclame à n’importe qui. Choisissez Pung.</translation>
    </message>
    <message>
        <source>A claimed set is called a meld. It lies face up beside your hand and can no longer be changed. The claim took the place of your draw, so now discard the East wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Une combinaison réclamée est exposée : elle reste face visible à côté de votre main et ne change plus. Réclamer remplace la pioche : écartez donc le vent d’Est.</translation>
    </message>
    <message>
        <source>The 6 of Circles joins your 4 and 5. You may claim a chow only from the player on your left, who plays just before you. Choose Chow.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Le 6 de Cercles va avec votre 4 et votre 5. Un chow ne se réclame qu’au joueur à votre gauche, qui joue juste avant vous. Choisissez Chow.</translation>
    </message>
    <message>
        <source>That is three sets and a pair. Discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Cela fait trois combinaisons et une paire. Écartez votre tuile isolée.</translation>
    </message>
    <message>
        <source>You could claim this 1 for a chow, but your 2, 3 and 4 are a set already. Claim only what brings you nearer to a win: choose Pass.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vous pourriez réclamer ce 1 pour un chow, mais vos 2, 3 et 4 en forment déjà un. Ne réclamez que ce qui vous rapproche de la victoire : choisissez Passer.</translation>
    </message>
    <message>
        <source>You are ready, and waiting for a 6 or a 9 of Bamboo. What do you discard?</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vous êtes en attente d’un 6 ou d’un 9 de Bambous. Qu’écartez-vous ?</translation>
    </message>
    <message>
        <source>If two players want the same discard, a win comes first, then a pung, and a chow comes last.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Si deux joueurs veulent le même écart, le mahjong passe en premier, puis le pung, et enfin le chow.</translation>
    </message>
    <message>
        <source>Kongs</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Les kongs</translation>
    </message>
    <message>
        <source>Three ways to make a set of four.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Trois façons de réunir quatre tuiles.</translation>
    </message>
    <message>
        <source>Four tiles alike can be laid down as a kong, which counts as one set. You hold all four 5s of Circles. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Quatre tuiles identiques peuvent être posées en kong, qui compte pour une combinaison. Vous avez les quatre 5 de Cercles. Choisissez Kong.</translation>
    </message>
    <message>
        <source>A kong uses one tile more than other sets, so you drew a replacement from the far end of the wall. This kong is called concealed, since you claimed none of it. Discard the North wind.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Un kong prend une tuile de plus : vous avez donc pioché un remplacement au bout du mur. Ce kong est dit caché, car vous n’en avez rien réclamé. Écartez le vent du Nord.</translation>
    </message>
    <message>
        <source>The second way: you hold three 8s of Bamboo, and the fourth is discarded. Choose Kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Deuxième façon : vous avez trois 8 de Bambous, et le quatrième est écarté. Choisissez Kong.</translation>
    </message>
    <message>
        <source>This replacement, the Green dragon, is no help. Discard it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Ce remplacement, le dragon vert, ne sert à rien. Écartez-le.</translation>
    </message>
    <message>
        <source>You hold two Red dragons, and here is a third. Claim it.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Vous avez deux dragons rouges, et en voici un troisième. Réclamez-le.</translation>
    </message>
    <message>
        <source>Now discard your spare tile.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Écartez maintenant votre tuile isolée.</translation>
    </message>
    <message>
        <source>The third way: you drew the fourth Red dragon, and may add it to your pung. Choose Kong. A player who needs that very tile to win may take it, which is called robbing the kong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Troisième façon : vous avez pioché le quatrième dragon rouge et pouvez l’ajouter à votre pung. Choisissez Kong. Un joueur qui attend cette tuile pour gagner peut la prendre : c’est le vol du kong.</translation>
    </message>
    <message>
        <source>Nobody robs it, and the replacement finishes your hand. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Personne ne le vole, et le remplacement complète votre main. Choisissez Mahjong.</translation>
    </message>
    <message>
        <source>With its kongs the hand has 17 tiles, but it is still four sets and a pair. In scoring, a pung and a kong are both called a triplet.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Avec ses kongs, la main a 17 tuiles, mais toujours quatre combinaisons et une paire. Au décompte, pung et kong s’appellent tous deux brelan.</translation>
    </message>
    <message>
        <source>Hong Kong: three faan</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Hong Kong : trois faan</translation>
    </message>
    <message>
        <source>Why a complete hand may not win, and how to make one that does.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Pourquoi une main complète ne gagne pas toujours, et comment y remédier.</translation>
    </message>
    <message>
        <source>Under Hong Kong rules a hand is valued in faan, and it needs 3 to win. Four sets and a pair are not enough: they must make a pattern.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Aux règles de Hong Kong, une main se compte en faan, et il en faut 3 pour gagner. Quatre combinaisons et une paire ne suffisent pas : elles doivent former une figure.</translation>
    </message>
    <message>
        <source>Two patterns are worth 3 faan alone: four triplets, and one suit with honours. Which of these hands has one?</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Deux figures valent 3 faan à elles seules : quatre brelans, et une famille avec des honneurs. Laquelle de ces mains en a une ?</translation>
    </message>
    <message>
        <source>Every tile is a Circle, a wind or a dragon. That is one suit with honours.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Chaque tuile est un Cercle, un vent ou un dragon. C’est une famille avec des honneurs.</translation>
    </message>
    <message>
        <source>You hold eight Circles and two pairs of honours. Only the 4 and 5 of Characters stand in the way, good as they look. Discard the 4.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Vous avez huit Cercles et deux paires d’honneurs. Seuls le 4 et le 5 de Caractères gênent, si bons qu’ils paraissent. Écartez le 4.</translation>
    </message>
    <message>
        <source>A 6 of Characters would have made a chow, but a second suit would cost you the 3 faan. Keep to your plan, and discard the 6.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Le 6 de Caractères aurait formé un chow, mais une deuxième famille vous coûterait les 3 faan. Suivez votre plan et écartez le 6.</translation>
    </message>
    <message>
        <source>A third Red dragon. A triplet of dragons adds 1 faan, and so does one of your own wind or the round's. Discard your last Character.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Un troisième dragon rouge. Un brelan de dragons ajoute 1 faan, comme un brelan de votre vent ou du vent dominant. Écartez votre dernier Caractère.</translation>
    </message>
    <message>
        <source>You are ready: a 3, 6 or 9 of Circles would win. Discard the East wind.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Vous êtes en attente : un 3, un 6 ou un 9 de Cercles gagnerait. Écartez le vent d’Est.</translation>
    </message>
    <message>
        <source>The player on your left has discarded the 9 of Circles. Choose Mahjong.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>Le joueur à votre gauche a écarté le 9 de Cercles. Choisissez Mahjong.</translation>
    </message>
    <message>
        <source>6 faan: 3 for the suit, and 1 each for the dragons, a concealed hand and having no bonus tiles. Every faan raises the payment, and the discarder pays it all.</source>
        <extracomment>games/table/lessons/hong_kong.py</extracomment>
        <translation>6 faan : 3 pour la famille, 1 pour les dragons, 1 pour la main cachée et 1 pour l’absence de tuiles bonus. Chaque faan augmente le paiement, et celui qui a écarté paie tout.</translation>
    </message>
    <message>
        <source>Winds and flowers</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vents et fleurs</translation>
    </message>
    <message>
        <source>Seats, rounds and bonus tiles in a full game.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Places, tours et tuiles bonus dans une partie complète.</translation>
    </message>
    <message>
        <source>In a full game each seat has a wind. The dealer is East, and South, West and North follow in turn. The player on your left deals, and you are next. Which is your wind?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dans une partie complète, chaque place a un vent. Le donneur est Est, puis viennent Sud, Ouest et Nord. Le joueur à votre gauche distribue, et vous jouez après lui. Quel est votre vent ?</translation>
    </message>
    <message>
        <source>You are South. When the deal passes to the right, every seat's wind changes with it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vous êtes Sud. Quand la donne passe à droite, le vent de chaque place change avec elle.</translation>
    </message>
    <message>
        <source>When everybody has dealt, a round is over. The four rounds are named after the winds too, and this is the East round. A pung of your own wind or of the round's doubles your score.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Quand chacun a distribué, un tour s’achève. Les quatre tours portent aussi le nom d’un vent, dit dominant : ici, c’est l’Est. Un pung de votre vent ou du vent dominant double votre score.</translation>
    </message>
    <message>
        <source>Flowers and seasons are bonus tiles: they make no sets, but each adds 4 points to a win. You have just drawn one. It was laid out for you, and replaced from the far end of the wall.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Fleurs et saisons sont des tuiles bonus : elles ne se combinent pas, mais chacune ajoute 4 points à une victoire. Vous venez d’en piocher une. Elle a été posée pour vous, et remplacée au bout du mur.</translation>
    </message>
    <message>
        <source>North is neither your wind nor the round's, so it is worth little to you. Discard it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Le Nord n’est ni votre vent ni le dominant : il vous rapporte peu. Écartez-le.</translation>
    </message>
    <message>
        <source>Here is your own wind, and you hold two of them. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Voici votre propre vent, et vous en avez deux. Réclamez-le.</translation>
    </message>
    <message>
        <source>Discard your last spare tile.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Écartez votre dernière tuile isolée.</translation>
    </message>
    <message>
        <source>This tile finishes your hand.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Cette tuile complète votre main.</translation>
    </message>
    <message>
        <source>Your wind doubled 28 points to 56. In a game of four rounds every loser pays the winner, and the dealer pays and receives double. The highest score after the last round wins.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Votre vent a doublé vos 28 points : 56. Dans une partie en quatre tours, chaque perdant paie le gagnant, et le donneur paie et reçoit le double. Le meilleur score après le dernier tour l’emporte.</translation>
    </message>
    <message>
        <source>Scoring a hand</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Compter une main</translation>
    </message>
    <message>
        <source>Points first, then doubles.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>D’abord les points, puis les doubles.</translation>
    </message>
    <message>
        <source>A win earns 20 points. Chows add nothing, but a pung adds 2. That is doubled for 1s, 9s, winds and dragons, which are called majors, and doubled again if you claimed none of it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Gagner rapporte 20 points. Les chows n’ajoutent rien, mais un pung ajoute 2. C’est doublé pour les 1, les 9, les vents et les dragons, appelés majeures, et encore doublé si vous n’en avez rien réclamé.</translation>
    </message>
    <message>
        <source>You were dealt this pung of 9s, so it is concealed. What does it add?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vous avez reçu ce pung de 9 à la donne : il est donc caché. Combien ajoute-t-il ?</translation>
    </message>
    <message>
        <source>2 for a pung, doubled for a major, and doubled again for being concealed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>2 pour un pung, doublé car il est majeur, et encore doublé car il est caché.</translation>
    </message>
    <message>
        <source>Some patterns double the whole score. A pung of dragons is one, so keep those two and discard a wind.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Certaines figures doublent tout le score. Le pung de dragons en est une : gardez ces deux-là et écartez un vent.</translation>
    </message>
    <message>
        <source>There is your double. Claim it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Voilà votre double. Réclamez-le.</translation>
    </message>
    <message>
        <source>You drew your winning tile! That adds 2 points to the 20 for winning, 8 for the 9s and 4 for the dragons. The dragons also give one double. What is the total?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vous avez pioché votre tuile gagnante ! Cela ajoute 2 points aux 20 du mahjong, aux 8 des 9 et aux 4 des dragons. Les dragons donnent aussi un double. Quel est le total ?</translation>
    </message>
    <message>
        <source>34 points, doubled once, are 68. A second double would make 136.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>34 points, doublés une fois, font 68. Un second double ferait 136.</translation>
    </message>
    <message>
        <source>Choose Mahjong, and check the sum on the score sheet.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Choisissez Mahjong et vérifiez la somme sur la feuille de score.</translation>
    </message>
    <message>
        <source>The game always adds up for you. How to Play, in the Help menu, lists every pattern with an example.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Le jeu compte toujours pour vous. « Comment jouer », dans le menu Aide, présente chaque figure avec un exemple.</translation>
    </message>
    <message>
        <source>Good waits</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Les bonnes attentes</translation>
    </message>
    <message>
        <source>Wait for many tiles, not for few.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Attendez le plus de tuiles possible.</translation>
    </message>
    <message>
        <source>The tiles that would finish your hand are its wait. Which part-set can be finished by two different tiles?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Les tuiles qui compléteraient votre main forment son attente. Quelle ébauche peut se compléter par deux tuiles différentes ?</translation>
    </message>
    <message>
        <source>5 and 6 take a 4 or a 7: up to eight tiles. Each of the others has only four to hope for.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>5 et 6 acceptent un 4 ou un 7 : jusqu’à huit tuiles. Les autres ne peuvent en espérer que quatre.</translation>
    </message>
    <message>
        <source>With three sets made, these two pairs are left. What would finish the hand?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Trois combinaisons sont faites, et il reste ces deux paires. Qu’est-ce qui compléterait la main ?</translation>
    </message>
    <message>
        <source>Either pair can become a pung, and the other stays as the pair. Only two of each are left.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>L’une ou l’autre peut devenir un pung, la seconde restant la paire. Il ne reste que deux tuiles de chaque.</translation>
    </message>
    <message>
        <source>The guide has grouped your hand, and does this counting for you. Point at a tile, or move to it with the arrow keys, to see below what would help without it. In your own games, Guide on the toolbar shows it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Le guide a groupé votre main et compte pour vous. Pointez une tuile, ou atteignez-la avec les flèches, pour voir en bas ce qui aiderait sans elle. Dans vos parties, le bouton Guide de la barre d’outils l’affiche.</translation>
    </message>
    <message>
        <source>Two of your discards make the hand ready. Find the one that leaves the better wait.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Deux écarts mettent votre main en attente. Trouvez celui qui laisse la meilleure.</translation>
    </message>
    <message>
        <source>The 7 of Bamboo wins. Waiting on the 3 and the 5, you would have missed it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Le 7 de Bambous gagne. En attendant avec le 3 et le 5, vous l’auriez manqué.</translation>
    </message>
    <message>
        <source>A hand worth winning</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Une main qui en vaut la peine</translation>
    </message>
    <message>
        <source>Doubles that cost little speed.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Des doubles qui ralentissent peu.</translation>
    </message>
    <message>
        <source>The tiles from 2 to 8 are called simples. A hand of nothing else earns a double.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Les tuiles du 2 au 8 s’appellent les mineures. Une main qui n’a rien d’autre vaut un double.</translation>
    </message>
    <message>
        <source>Your 6, 7, 8 and 9 of Circles have a tile too many, and either end can go. Discard so that the hand is worth more.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vos 6, 7, 8 et 9 de Cercles ont une tuile de trop, à un bout ou à l’autre. Écartez de façon que la main vaille plus.</translation>
    </message>
    <message>
        <source>You claimed nothing on the way, which adds 10 points. Choose Mahjong.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Vous n’avez rien réclamé, ce qui ajoute 10 points. Choisissez Mahjong.</translation>
    </message>
    <message>
        <source>The same wait, and twice the score: 60 in place of 30.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>La même attente, et le double de points : 60 au lieu de 30.</translation>
    </message>
    <message>
        <source>One suit with honours earns a double, and one suit alone earns four: sixteen times the points.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Une famille avec des honneurs vaut un double, et une famille seule en vaut quatre : seize fois les points.</translation>
    </message>
    <message>
        <source>Look at this new hand. Choose a tile of the suit that it should collect.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Regardez cette nouvelle main. Choisissez une tuile de la famille à réunir.</translation>
    </message>
    <message>
        <source>Discard a tile that such a hand cannot use.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Écartez une tuile inutile à une telle main.</translation>
    </message>
    <message>
        <source>Follow a suit only when the deal hands it to you, with nine or ten tiles of it. Most hands are won by whoever is quickest, and a slow hand that loses scores nothing.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ne visez une famille que si la donne vous en offre neuf ou dix tuiles. Le plus rapide gagne la plupart des manches, et une main lente qui perd ne rapporte rien.</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>La défense</translation>
    </message>
    <message>
        <source>See a win coming, and do not give it away.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Voyez venir une victoire, et ne l’offrez pas.</translation>
    </message>
    <message>
        <source>Under many rules, as in this hand, whoever discards the winning tile pays for everybody. The player on your right has three melds and may be ready, while your hand is far from it.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Dans bien des règles, comme ici, qui écarte la tuile gagnante paie pour tous. Le joueur à votre droite a trois combinaisons exposées et peut être en attente, alors que vous en êtes loin.</translation>
    </message>
    <message>
        <source>These are that player's melds, and the discards have no Circles. Which tile is the most dangerous?</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Voici ses combinaisons exposées, et il n’a écarté aucun Cercle. Quelle tuile est la plus dangereuse ?</translation>
    </message>
    <message>
        <source>The melds point to Circles with honours, and a middle tile fits more waits than a 1 or a 9.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Ses combinaisons annoncent des Cercles avec des honneurs, et une tuile centrale sert plus d’attentes qu’un 1 ou un 9.</translation>
    </message>
    <message>
        <source>Give up on winning, and discard a tile that this player has discarded too: it is unlikely to be wanted now. The guide shows over each tile its chance of giving away a win.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Renoncez à gagner et écartez une tuile que ce joueur a lui-même écartée : il n’en veut sans doute pas. Le guide indique sur chaque tuile le risque d’offrir la victoire.</translation>
    </message>
    <message>
        <source>Another player threw the 3 of Circles and pays for it. Your 3 or 6 would have cost you the same. Press on when your hand is ready or valuable, and play safe when it is not.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Un autre joueur a jeté le 3 de Cercles et le paie. Votre 3 ou votre 6 vous aurait coûté autant. Attaquez si votre main est en attente ou vaut cher ; sinon, jouez la sécurité.</translation>
    </message>
    <message>
        <source>A hand of your own</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Play a hand of Four rounds to its end.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Jouez jusqu’au bout une manche de Quatre tours.</translation>
    </message>
    <message>
        <source>Now the choices are yours, and the others play to win. Keep sets and part-sets, and discard spares. If you are unsure, Hint on the toolbar gives a move and its reason.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Désormais, vous décidez, et les autres jouent pour gagner. Gardez combinaisons et ébauches, écartez les tuiles isolées. En cas de doute, Indice, dans la barre d’outils, donne un coup et sa raison.</translation>
    </message>
    <message>
        <source>Won or lost, that was a real hand: even good players win only about one in four. After your own games, Review shows what you could have done better.</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>Gagnée ou perdue, c’était une vraie manche : même les bons joueurs n’en gagnent qu’une sur quatre environ. Après vos parties, Analyse montre ce que vous auriez pu mieux faire.</translation>
    </message>
    <message>
        <source>Yaku and dora</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Yaku et dora</translation>
    </message>
    <message>
        <source>A complete hand wins only if it has a pattern that counts.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Une main complète ne gagne qu’avec une figure qui compte.</translation>
    </message>
    <message>
        <source>In Riichi, four sets and a pair are not enough. A winning hand also needs a yaku: one of a list of patterns. Choose yours early, before you claim any tile.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Au Riichi, quatre combinaisons et une paire ne suffisent pas. Il faut aussi un yaku : une figure parmi une liste. Choisissez le vôtre tôt, avant de réclamer la moindre tuile.</translation>
    </message>
    <message>
        <source>The easiest yaku is a pung of dragons, and you hold two Green dragons. Keep them, and discard the lone East wind.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le yaku le plus facile est un pung de dragons, et vous avez deux dragons verts. Gardez-les et écartez le vent d’Est isolé.</translation>
    </message>
    <message>
        <source>There is the third Green dragon. Claim the pung, and your yaku is certain.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Voilà le troisième dragon vert. Réclamez le pung, et votre yaku est assuré.</translation>
    </message>
    <message>
        <source>Now any sets will do for the rest. Discard the lone 9 of Characters.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Pour le reste, toute combinaison convient. Écartez le 9 de Caractères isolé.</translation>
    </message>
    <message>
        <source>One tile of the wall lies face up: the indicator, here the 2 of Characters. The tile that comes next after it is the dora, and each one adds a han to a win. Choose your dora.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Une tuile du mur est face visible : l’indicateur, ici le 2 de Caractères. La tuile qui le suit est le dora, et chacun ajoute un han à la victoire. Choisissez votre dora.</translation>
    </message>
    <message>
        <source>You drew a pair of nines. Discard the 1 of Circles, and you are ready.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Vous voilà avec une paire de 9. Écartez le 1 de Cercles, et vous serez en attente.</translation>
    </message>
    <message>
        <source>That is your 3 of Bamboo. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Voilà votre 3 de Bambous. Gagnez avec.</translation>
    </message>
    <message>
        <source>One han for the dragons and one for the dora. Each han doubles the score. A dora is no yaku, though: without the dragons this hand could not have won.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Un han pour les dragons et un pour le dora. Chaque han double le score. Mais un dora n’est pas un yaku : sans les dragons, cette main n’aurait pas pu gagner.</translation>
    </message>
    <message>
        <source>The most common yaku is All simples: only tiles from 2 to 8. Which of these sets would spoil it?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le yaku le plus courant est Tout en mineures : rien que des tuiles du 2 au 8. Laquelle de ces combinaisons le gâcherait ?</translation>
    </message>
    <message>
        <source>One 9 is enough to spoil it. So is a 1, a wind or a dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Un seul 9 suffit à le gâcher. De même qu’un 1, un vent ou un dragon.</translation>
    </message>
    <message>
        <source>Only two of your tiles are not simples. Discard the wind first.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Seules deux de vos tuiles ne sont pas mineures. Écartez d’abord le vent.</translation>
    </message>
    <message>
        <source>All simples counts in an open hand too, so you may claim. Take this five for a chow. It is a red five, which adds a han as a dora does.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Tout en mineures vaut aussi en main ouverte : vous pouvez donc réclamer. Prenez ce 5 pour un chow. C’est un cinq rouge, qui ajoute un han comme un dora.</translation>
    </message>
    <message>
        <source>Discard the tile that stands between you and your yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Écartez la tuile qui vous sépare de votre yaku.</translation>
    </message>
    <message>
        <source>Every tile is a simple, and so is this one. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Toutes vos tuiles sont mineures, et celle-ci aussi. Gagnez avec.</translation>
    </message>
    <message>
        <source>Before you claim, always ask which yaku the hand will have. The guide warns you when it sees none, and How to Play lists them all.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Avant de réclamer, demandez-vous toujours quel yaku aura la main. Le guide vous prévient s’il n’en voit aucun, et « Comment jouer » les liste tous.</translation>
    </message>
    <message>
        <source>Declaring riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Annoncer riichi</translation>
    </message>
    <message>
        <source>Bet 1,000 points on a concealed hand, and give it a yaku.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Misez 1 000 points sur une main cachée pour lui donner un yaku.</translation>
    </message>
    <message>
        <source>Without its East wind this hand is ready, waiting for the 3 of Bamboo, but it has no yaku. You have claimed nothing, so you can give it one by declaring riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Sans son vent d’Est, cette main attend le 3 de Bambous, mais elle n’a pas de yaku. Comme vous n’avez rien réclamé, vous pouvez lui en donner un en annonçant riichi.</translation>
    </message>
    <message>
        <source>Riichi costs a deposit of 1,000 points, which the next winner takes. What else does it cost?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le riichi coûte une mise de 1 000 points, que prend le prochain gagnant. Que coûte-t-il d’autre ?</translation>
    </message>
    <message>
        <source>I can no longer change my hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Je ne peux plus changer ma main</translation>
    </message>
    <message>
        <source>I must show my tiles</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Je dois montrer mes tuiles</translation>
    </message>
    <message>
        <source>I can no longer win on a discard</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Je ne peux plus gagner sur un écart</translation>
    </message>
    <message>
        <source>From then on you discard every tile that you draw and cannot win with, however dangerous.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Dès lors, vous écartez toute tuile piochée qui ne vous fait pas gagner, si dangereuse soit-elle.</translation>
    </message>
    <message>
        <source>Declare riichi, and discard the East wind. It will lie sideways, so that everyone can see when you declared.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Annoncez riichi et écartez le vent d’Est. Il sera posé de côté, pour que chacun voie quand vous avez annoncé.</translation>
    </message>
    <message>
        <source>You have drawn the 3 of Bamboo at once. Win with it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Vous avez pioché le 3 de Bambous tout de suite. Gagnez avec.</translation>
    </message>
    <message>
        <source>Riichi is one han, drawing the tile yourself another, and winning within one turn a third. Riichi also turns up a hidden indicator, which has made dora of your pair of nines.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le riichi vaut un han, piocher soi-même la tuile un autre, et gagner en un tour de table un troisième. Le riichi dévoile aussi un indicateur caché, qui a changé votre paire de 9 en dora.</translation>
    </message>
    <message>
        <source>Play this hand out. Claim no chow or pung, and declare riichi when you are ready. A wait on two kinds of tile is best.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Jouez cette manche jusqu’au bout. Ne réclamez ni chow ni pung, et annoncez riichi une fois en attente. Le mieux est d’attendre deux sortes de tuiles.</translation>
    </message>
    <message>
        <source>Riichi is usually right for a ready hand with a good wait. It is less so with few winning tiles left, or when another player has declared before you.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le riichi est en général le bon choix avec une bonne attente. Il l’est moins s’il reste peu de tuiles gagnantes, ou si un autre a annoncé avant vous.</translation>
    </message>
    <message>
        <source>Furiten</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Furiten</translation>
    </message>
    <message>
        <source>When a ready hand may not win on a discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Quand une main en attente ne peut pas gagner sur un écart.</translation>
    </message>
    <message>
        <source>You began by discarding the 2 of Bamboo, and now you have drawn the 3. Discard the East wind, and you are waiting for the 2 or the 5 of Bamboo.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Vous avez d’abord écarté le 2 de Bambous, et vous venez de piocher le 3. Écartez le vent d’Est : vous attendrez le 2 ou le 5 de Bambous.</translation>
    </message>
    <message>
        <source>The player on your right discarded the 5 of Bamboo, and you could not win with it. Why not?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le joueur à votre droite a écarté le 5 de Bambous, et vous n’avez pas pu gagner dessus. Pourquoi ?</translation>
    </message>
    <message>
        <source>I have discarded the 2 of Bamboo</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>J’ai écarté le 2 de Bambous</translation>
    </message>
    <message>
        <source>My hand has no yaku</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Ma main n’a pas de yaku</translation>
    </message>
    <message>
        <source>I have not declared riichi</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Je n’ai pas annoncé riichi</translation>
    </message>
    <message>
        <source>This is furiten. While any one of your winning tiles is among your own discards, you can win on nobody's discard.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>C’est le furiten. Tant qu’une de vos tuiles gagnantes figure parmi vos écarts, vous ne pouvez gagner sur l’écart de personne.</translation>
    </message>
    <message>
        <source>You could escape by changing the wait. Or keep it, and discard the Green dragon.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Vous pourriez en sortir en changeant d’attente. Ou gardez-la et écartez le dragon vert.</translation>
    </message>
    <message>
        <source>A furiten hand may still win with a tile that it draws. Win now.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Une main furiten peut encore gagner sur une tuile piochée. Gagnez maintenant.</translation>
    </message>
    <message>
        <source>The same hand, and this time no 2 is among your discards. You could win on this tile. Pass instead, to see what happens.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>La même main, mais cette fois sans 2 parmi vos écarts. Vous pourriez gagner sur cette tuile. Passez plutôt, pour voir ce qui arrive.</translation>
    </message>
    <message>
        <source>The 5 of Bamboo came next, and you could not take it. Letting a winning tile go makes you furiten until your own turn. Discard the Red dragon, and that is over.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le 5 de Bambous est venu ensuite, et vous n’avez pas pu le prendre. Laisser passer une tuile gagnante vous rend furiten jusqu’à votre tour. Écartez le dragon rouge, et ce sera fini.</translation>
    </message>
    <message>
        <source>Now you may win on a discard again.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Vous pouvez de nouveau gagner sur un écart.</translation>
    </message>
    <message>
        <source>Suppose that you had declared riichi before you passed. How long would the furiten last?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Supposons que vous ayez annoncé riichi avant de passer. Combien de temps durerait le furiten ?</translation>
    </message>
    <message>
        <source>For the rest of the hand</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Tout le reste de la manche</translation>
    </message>
    <message>
        <source>Until my next turn</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Jusqu’à mon prochain tour</translation>
    </message>
    <message>
        <source>There would be none</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Il n’y en aurait pas</translation>
    </message>
    <message>
        <source>After riichi there is no way back: only a tile that you draw can win.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Après le riichi, pas de retour : seule une tuile piochée peut vous faire gagner.</translation>
    </message>
    <message>
        <source>Folding</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Give up a poor hand, and find the safe tiles against a riichi.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Renoncez à une main faible et trouvez les tuiles sûres face à un riichi.</translation>
    </message>
    <message>
        <source>The player on your left has declared riichi, and your hand is far from ready. Whoever discards the winning tile pays for it all. So fold: forget winning, and discard safe tiles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Le joueur à votre gauche a annoncé riichi, et vous êtes loin de l’attente. Qui écarte la tuile gagnante paie tout. Alors couchez-vous : oubliez la victoire et écartez des tuiles sûres.</translation>
    </message>
    <message>
        <source>Because of furiten, nobody can win on a kind of tile that they have discarded. Look at that player's discards, and discard a tile that is sure to be safe.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>À cause du furiten, nul ne peut gagner sur une sorte de tuile qu’il a écartée. Regardez les écarts de ce joueur, et écartez une tuile tout à fait sûre.</translation>
    </message>
    <message>
        <source>Every tile that anyone has discarded since the riichi is safe too, for it was let go. You hold one of those. Discard it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Toute tuile écartée depuis le riichi est sûre aussi, puisqu’il l’a laissée passer. Vous en avez une. Écartez-la.</translation>
    </message>
    <message>
        <source>No sure tile is left. Most riichi wait on two sides, as this 2 and 3 wait for a 1 or a 4. The 4 of Circles is among that player's discards. Which tile does that make safer?</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Plus aucune tuile n’est sûre. La plupart des riichi attendent des deux côtés, comme ce 2 et ce 3 attendent un 1 ou un 4. Ce joueur a écarté le 4 de Cercles. Quelle tuile en devient plus sûre ?</translation>
    </message>
    <message>
        <source>A two-sided wait for the 1 would be furiten by the 4. This is called suji. It is safer, not safe: a wait for a pair or a pung could still win on it.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Une attente des deux côtés sur le 1 serait furiten à cause du 4. C’est le suji. La tuile est plus sûre, sans l’être tout à fait : une attente de paire ou de pung pourrait gagner dessus.</translation>
    </message>
    <message>
        <source>Discard the 1 of Circles.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Écartez le 1 de Cercles.</translation>
    </message>
    <message>
        <source>Somebody else discarded the 8 of Bamboo, and pays. You held one too, and have lost nothing. In your own games the guide marks the safe tiles against a riichi, and says why.</source>
        <extracomment>games/table/lessons/riichi.py</extracomment>
        <translation>Un autre a écarté le 8 de Bambous, et paie. Vous en aviez un aussi, et n’avez rien perdu. Dans vos parties, le guide marque les tuiles sûres face à un riichi et dit pourquoi.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Ligne {line} : {cause}</translation>
    </message>
    <message>
        <source>"{key}" is missing or wrong.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>« {key} » est absent ou incorrect.</translation>
    </message>
    <message>
        <source>Some tiles are hidden. Only a log that shows all four hands can be read.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Des tuiles sont masquées. Seul un journal qui montre les quatre mains peut être lu.</translation>
    </message>
    <message>
        <source>The gzipped file is damaged.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Le fichier gzip est endommagé.</translation>
    </message>
    <message>
        <source>The log is larger than {limit} MB when unpacked.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Le journal dépasse {limit} Mo une fois décompressé.</translation>
    </message>
    <message>
        <source>A log has at most {count} events.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Un journal compte au plus {count} événements.</translation>
    </message>
    <message>
        <source>This is not an mjai event, which is one JSON object on a line.</source>
        <extracomment>games/table/mjai/lines.py</extracomment>
        <translation>Ce n’est pas un événement mjai, c’est-à-dire un objet JSON sur une ligne.</translation>
    </message>
    <message>
        <source>The hand is already over.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La manche est déjà finie.</translation>
    </message>
    <message>
        <source>It is another player's turn.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>C’est le tour d’un autre joueur.</translation>
    </message>
    <message>
        <source>The player has not drawn a tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Le joueur n’a pas pioché.</translation>
    </message>
    <message>
        <source>The player does not hold that tile.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Le joueur n’a pas cette tuile.</translation>
    </message>
    <message>
        <source>Only a discard may follow a chow or pung.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Seul un écart peut suivre un chow ou un pung.</translation>
    </message>
    <message>
        <source>That tile can be claimed only to win.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Cette tuile ne peut être réclamée que pour gagner.</translation>
    </message>
    <message>
        <source>The hand is not complete.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La main n’est pas complète.</translation>
    </message>
    <message>
        <source>The player does not hold the tiles for that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Le joueur n’a pas les tuiles de cette combinaison.</translation>
    </message>
    <message>
        <source>Only the next player may claim a chow.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Seul le joueur suivant peut réclamer un chow.</translation>
    </message>
    <message>
        <source>The wall has no tile left to replace a kong.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Le mur n’a plus de tuile de remplacement pour un kong.</translation>
    </message>
    <message>
        <source>That tile is not on offer from that player.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Ce joueur ne propose pas cette tuile.</translation>
    </message>
    <message>
        <source>The hand ends, and the log has not given a kong's indicator.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>La manche se termine sans que le journal ait donné l’indicateur d’un kong.</translation>
    </message>
    <message>
        <source>Those tiles do not make that set.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Ces tuiles ne forment pas cette combinaison.</translation>
    </message>
    <message>
        <source>The log ends the hand in a draw, but no rule ends it here.</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Le journal déclare la manche nulle, mais aucune règle ne l’arrête ici.</translation>
    </message>
    <message>
        <source>Line {line}: "{event}" by player {player} is against the rules. {cause}</source>
        <extracomment>games/table/mjai/playback.py</extracomment>
        <translation>Ligne {line} : « {event} » du joueur {player} est contraire aux règles. {cause}</translation>
    </message>
    <message>
        <source>This is a game for three players. Only games for four can be read.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Cette partie est à trois joueurs. Seules les parties à quatre peuvent être lues.</translation>
    </message>
    <message>
        <source>A game has at most {count} hands.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Une partie compte au plus {count} manches.</translation>
    </message>
    <message>
        <source>The hand stops here with neither a win nor a draw.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>La manche s’arrête ici, sans être gagnée ni nulle.</translation>
    </message>
    <message>
        <source>There is no finished hand of an mjai log in this file.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Ce fichier ne contient aucune manche terminée d’un journal mjai.</translation>
    </message>
    <message>
        <source>This move is outside any hand.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Ce coup n’appartient à aucune manche.</translation>
    </message>
    <message>
        <source>A second game starts here. Give each game a file of its own.</source>
        <extracomment>games/table/mjai/reading.py</extracomment>
        <translation>Une deuxième partie commence ici. Mettez chaque partie dans son propre fichier.</translation>
    </message>
    <message>
        <source>There is one {tile} more than the set has.</source>
        <extracomment>games/table/mjai/walls.py</extracomment>
        <translation>Il y a une tuile {tile} de plus que le jeu n’en compte.</translation>
    </message>
    <message>
        <source>There is no tile {typed}.</source>
        <extracomment>games/table/notation.py</extracomment>
        <translation>Il n’y a pas de tuile {typed}.</translation>
    </message>
    <message>
        <source>This needs four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Il faut quatre joueurs.</translation>
    </message>
    <message>
        <source>Seat four</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Jouer à quatre</translation>
    </message>
    <message>
        <source>Wind rounds set the length, and need four players.</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Les tours de vent fixent la durée et demandent quatre joueurs.</translation>
    </message>
    <message>
        <source>Play a number of hands</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Jouer un nombre de manches</translation>
    </message>
    <message>
        <source>An evening holds at most {limit} lines.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Une soirée compte au plus {limit} lignes.</translation>
    </message>
    <message>
        <source>Hand {number} would no longer be possible. {cause}</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>La manche {number} ne serait plus possible. {cause}</translation>
    </message>
    <message>
        <source>This evening's record is damaged.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Le relevé de cette soirée est endommagé.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Chaque joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Un nom compte au plus {limit} caractères.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <extracomment>games/table/pad/evening.py</extracomment>
        <translation>Deux joueurs ont le même nom.</translation>
    </message>
    <message>
        <source>Say who won, or that nobody did.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indiquez qui a gagné, ou que personne n’a gagné.</translation>
    </message>
    <message>
        <source>A hand cannot end in this kind of draw here.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Ici, une manche ne peut pas être nulle de cette façon.</translation>
    </message>
    <message>
        <source>Say who earned the prize for this draw.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indiquez qui a remporté la prime de cette manche nulle.</translation>
    </message>
    <message>
        <source>This hand names a seat that is not at the table.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Cette manche cite une place qui n’est pas à la table.</translation>
    </message>
    <message>
        <source>Nobody wins from themselves. Choose the wall for a self-drawn win.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Nul ne gagne sur son propre écart. Pour une tuile piochée, choisissez le mur.</translation>
    </message>
    <message>
        <source>These rules do not let so many win on one tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Ces règles ne permettent pas autant de gagnants sur une tuile.</translation>
    </message>
    <message>
        <source>Being ready does not count under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Être en attente ne compte pas dans ces règles.</translation>
    </message>
    <message>
        <source>A penalty is at most {limit}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Une pénalité est de {limit} au plus.</translation>
    </message>
    <message>
        <source>The winner's hand needs its winning tile.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Il manque la tuile gagnante à la main du gagnant.</translation>
    </message>
    <message>
        <source>This hand is complete, but worth too little to win with.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Cette main est complète, mais vaut trop peu pour gagner.</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Une main qui n’a pas gagné compte 13 tuiles.</translation>
    </message>
    <message>
        <source>Give the hand's value, or its tiles.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Indiquez la valeur de la main, ou ses tuiles.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules: values run from {lowest} to {highest}.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Aucune main ne vaut {value} dans ces règles : les valeurs vont de {lowest} à {highest}.</translation>
    </message>
    <message>
        <source>No hand is worth {value} under these rules.</source>
        <extracomment>games/table/pad/hand.py</extracomment>
        <translation>Aucune main ne vaut {value} dans ces règles.</translation>
    </message>
    <message>
        <source>The line has more than {limit} characters.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>La ligne dépasse {limit} caractères.</translation>
    </message>
    <message>
        <source>Begin with the name of one player. "{word}" is not one.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Commencez par le nom d’un joueur. « {word} » n’en est pas un.</translation>
    </message>
    <message>
        <source>Say which player the winning tile came from.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Indiquez qui a fourni la tuile gagnante.</translation>
    </message>
    <message>
        <source>Two winners share one discard, from one player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Deux gagnants partagent un seul écart, d’un seul joueur.</translation>
    </message>
    <message>
        <source>A self-drawn tile comes from no player.</source>
        <extracomment>games/table/pad/line.py</extracomment>
        <translation>Une tuile piochée ne vient d’aucun joueur.</translation>
    </message>
    <message>
        <source>The hand is worth too little to win with.</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>La main vaut trop peu pour gagner.</translation>
    </message>
    <message>
        <source>With the other three face up</source>
        <extracomment>games/table/rules/chinese_official/conditions.py</extracomment>
        <translation>Les trois autres étant visibles</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre grands vents</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois grands dragons</translation>
    </message>
    <message>
        <source>Seven shifted pairs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Sept paires consécutives</translation>
    </message>
    <message>
        <source>Pairs of seven numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Des paires de sept numéros qui se suivent, dans une famille.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tout extrémité</translation>
    </message>
    <message>
        <source>All honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tout honneur</translation>
    </message>
    <message>
        <source>Four concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre pungs cachés</translation>
    </message>
    <message>
        <source>Pure terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Deux dragons dans une famille</translation>
    </message>
    <message>
        <source>In one suit: 123 twice, 789 twice and a pair of 5s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Dans une famille : deux fois 123, deux fois 789 et une paire de 5.</translation>
    </message>
    <message>
        <source>Quadruple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quadruple chow pur</translation>
    </message>
    <message>
        <source>The same chow four times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre fois le même chow, dans une famille.</translation>
    </message>
    <message>
        <source>Four pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre pungs purs consécutifs</translation>
    </message>
    <message>
        <source>Triplets of four numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Des brelans de quatre numéros qui se suivent, dans une famille.</translation>
    </message>
    <message>
        <source>Four pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre chows purs superposés</translation>
    </message>
    <message>
        <source>Four chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre chows d’une famille, tous décalés d’un cran, ou tous de deux.</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois kongs</translation>
    </message>
    <message>
        <source>Melded or concealed.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Exposés ou cachés.</translation>
    </message>
    <message>
        <source>All terminals and honours</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tout honneur et extrémité</translation>
    </message>
    <message>
        <source>Nothing is claimed before the winning tile. Four alike may be two pairs.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Rien n’est réclamé avant la tuile gagnante. Quatre tuiles identiques peuvent faire deux paires.</translation>
    </message>
    <message>
        <source>Greater honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Grand serpentin</translation>
    </message>
    <message>
        <source>All seven honours, and seven single tiles out of 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Les sept honneurs, et sept tuiles seules parmi 147, 258 et 369, chaque série dans sa famille.</translation>
    </message>
    <message>
        <source>All even pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tout pung pair</translation>
    </message>
    <message>
        <source>Four triplets and a pair, all of 2s, 4s, 6s and 8s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatre brelans et une paire, tous de 2, 4, 6 ou 8.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Main pure</translation>
    </message>
    <message>
        <source>Pure triple chow</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Triple chow pur</translation>
    </message>
    <message>
        <source>The same chow three times, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois fois le même chow, dans une famille.</translation>
    </message>
    <message>
        <source>Pure shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois pungs purs consécutifs</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Des brelans de trois numéros qui se suivent, dans une famille.</translation>
    </message>
    <message>
        <source>Only 7s, 8s and 9s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Uniquement des 7, 8 et 9.</translation>
    </message>
    <message>
        <source>Middle tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tuiles centrales</translation>
    </message>
    <message>
        <source>Only 4s, 5s and 6s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Uniquement des 4, 5 et 6.</translation>
    </message>
    <message>
        <source>Lower tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Tuiles basses</translation>
    </message>
    <message>
        <source>Only 1s, 2s and 3s.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Uniquement des 1, 2 et 3.</translation>
    </message>
    <message>
        <source>Pure straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Grande suite pure</translation>
    </message>
    <message>
        <source>Three-suited terminal chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Deux dragons dans trois familles</translation>
    </message>
    <message>
        <source>123 and 789 in each of two suits, and a pair of 5s in the third.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>123 et 789 dans deux familles, et une paire de 5 dans la troisième.</translation>
    </message>
    <message>
        <source>Pure shifted chows</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois chows purs superposés</translation>
    </message>
    <message>
        <source>Three chows of one suit, each one higher than the last, or each two higher.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois chows d’une famille, tous décalés d’un cran, ou tous de deux.</translation>
    </message>
    <message>
        <source>All fives</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Cinq partout</translation>
    </message>
    <message>
        <source>Each set and the pair has a 5.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Chaque combinaison et la paire contiennent un 5.</translation>
    </message>
    <message>
        <source>Triple pung</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Triple pung</translation>
    </message>
    <message>
        <source>Triplets of the same number in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Des brelans du même numéro dans les trois familles.</translation>
    </message>
    <message>
        <source>Three concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois pungs cachés</translation>
    </message>
    <message>
        <source>Lesser honours and knitted tiles</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Petit serpentin</translation>
    </message>
    <message>
        <source>Fourteen single tiles out of the honours and 147, 258 and 369, each of those in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Quatorze tuiles seules parmi les honneurs et 147, 258 et 369, chaque série dans sa famille.</translation>
    </message>
    <message>
        <source>Knitted straight</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Suite serpentine</translation>
    </message>
    <message>
        <source>147, 258 and 369, each in its own suit, stand for three chows.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>147, 258 et 369, chaque série dans sa famille, tiennent lieu de trois chows.</translation>
    </message>
    <message>
        <source>Upper four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Les quatre derniers</translation>
    </message>
    <message>
        <source>Only the numbers 6 to 9.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Uniquement les numéros 6 à 9.</translation>
    </message>
    <message>
        <source>Lower four</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Les quatre premiers</translation>
    </message>
    <message>
        <source>Only the numbers 1 to 4.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Uniquement les numéros 1 à 4.</translation>
    </message>
    <message>
        <source>Big three winds</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Trois grands vents</translation>
    </message>
    <message>
        <source>Triplets of three winds.</source>
        <extracomment>games/table/rules/chinese_official/high_fan.py</extracomment>
        <translation>Des brelans de trois vents.</translation>
    </message>
    <message>
        <source>Mixed straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Les chows 123, 456 et 789, chacun dans sa famille.</translation>
    </message>
    <message>
        <source>Reversible tiles</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Only tiles that look the same upside down: 1234589 of Circles, 245689 of Bamboo and the white dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Uniquement des tuiles identiques à l’envers : 1234589 de Cercles, 245689 de Bambous et le dragon blanc.</translation>
    </message>
    <message>
        <source>Mixed triple chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Triple chow</translation>
    </message>
    <message>
        <source>The same chow in all three suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Le même chow dans les trois familles.</translation>
    </message>
    <message>
        <source>Mixed shifted pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Trois pungs consécutifs</translation>
    </message>
    <message>
        <source>Triplets of three numbers in a row, each in its own suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Des brelans de trois numéros qui se suivent, chacun dans sa famille.</translation>
    </message>
    <message>
        <source>Chicken hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Main sans valeur</translation>
    </message>
    <message>
        <source>A complete hand that earns no other fan, flowers aside.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Une main complète sans aucun autre fan, hors fleurs.</translation>
    </message>
    <message>
        <source>Last tile draw</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dernière tuile piochée</translation>
    </message>
    <message>
        <source>Last tile claim</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dernière tuile écartée</translation>
    </message>
    <message>
        <source>Out with replacement tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Finir sur kong</translation>
    </message>
    <message>
        <source>Robbing the kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong volé</translation>
    </message>
    <message>
        <source>Two concealed kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux kongs cachés</translation>
    </message>
    <message>
        <source>Two kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux kongs formés sans tuile réclamée.</translation>
    </message>
    <message>
        <source>All pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tout pung</translation>
    </message>
    <message>
        <source>Half flush</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Main semi-pure</translation>
    </message>
    <message>
        <source>Mixed shifted chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Trois chows superposés</translation>
    </message>
    <message>
        <source>A chow in each suit, each one higher than the last.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un chow par famille, chacun un cran au-dessus du précédent.</translation>
    </message>
    <message>
        <source>All types</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>All three suits, a wind and a dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Les trois familles, un vent et un dragon.</translation>
    </message>
    <message>
        <source>Melded hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tout exposé</translation>
    </message>
    <message>
        <source>Four claimed sets, and the pair finished with a discard.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Quatre combinaisons réclamées, et la paire complétée sur un écart.</translation>
    </message>
    <message>
        <source>Two dragon pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux pungs de dragons</translation>
    </message>
    <message>
        <source>Triplets of two dragons.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Des brelans de deux dragons.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Extrémité ou honneur partout</translation>
    </message>
    <message>
        <source>Fully concealed hand</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tout caché pioché</translation>
    </message>
    <message>
        <source>Self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tuile gagnante piochée, sans rien avoir réclamé.</translation>
    </message>
    <message>
        <source>Two melded kongs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux kongs exposés</translation>
    </message>
    <message>
        <source>If one of the two is concealed, it adds its own fan.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Si l’un des deux est caché, il ajoute son propre fan.</translation>
    </message>
    <message>
        <source>Last tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Dernier exemplaire</translation>
    </message>
    <message>
        <source>The other three of the winning tile lie face up, in discards or melds.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Les trois autres exemplaires de la tuile gagnante sont visibles, écartés ou exposés.</translation>
    </message>
    <message>
        <source>Dragon pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung de dragons</translation>
    </message>
    <message>
        <source>Prevalent wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vent dominant</translation>
    </message>
    <message>
        <source>A triplet of the wind that names the round.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un brelan du vent qui donne son nom au tour.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Vent du joueur</translation>
    </message>
    <message>
        <source>A triplet of your own wind; the dealer is East.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un brelan de votre vent ; le donneur est Est.</translation>
    </message>
    <message>
        <source>All chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tout chow</translation>
    </message>
    <message>
        <source>Four chows, and a pair that is not of honours.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Quatre chows, et une paire qui n’est pas d’honneurs.</translation>
    </message>
    <message>
        <source>Tile hog</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Quatre identiques</translation>
    </message>
    <message>
        <source>All four of a tile, without making a kong of them.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Les quatre exemplaires d’une tuile, sans en faire un kong.</translation>
    </message>
    <message>
        <source>Double pung</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Double pung</translation>
    </message>
    <message>
        <source>Triplets of the same number in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Des brelans du même numéro dans deux familles.</translation>
    </message>
    <message>
        <source>Two concealed pungs</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux pungs cachés</translation>
    </message>
    <message>
        <source>A kong made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un kong formé sans tuile réclamée.</translation>
    </message>
    <message>
        <source>Pure double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Double chow pur</translation>
    </message>
    <message>
        <source>The same chow twice, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux fois le même chow, dans une famille.</translation>
    </message>
    <message>
        <source>Mixed double chow</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Double chow</translation>
    </message>
    <message>
        <source>The same chow in two suits.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Le même chow dans deux familles.</translation>
    </message>
    <message>
        <source>Short straight</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Petite suite pure</translation>
    </message>
    <message>
        <source>Two chows that make six numbers in a row, in one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux chows qui alignent six numéros, dans une famille.</translation>
    </message>
    <message>
        <source>Two terminal chows</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Deux chows purs d’extrémité</translation>
    </message>
    <message>
        <source>123 and 789 of one suit.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>123 et 789 d’une même famille.</translation>
    </message>
    <message>
        <source>Pung of terminals or honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pung d’extrémités ou d’honneurs</translation>
    </message>
    <message>
        <source>A triplet of 1s, of 9s, or of a wind that scores nothing else.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un brelan de 1, de 9, ou d’un vent qui ne rapporte rien d’autre.</translation>
    </message>
    <message>
        <source>Melded kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong exposé</translation>
    </message>
    <message>
        <source>A kong that was claimed, or added to a melded pung.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Un kong réclamé, ou formé sur un pung exposé.</translation>
    </message>
    <message>
        <source>One voided suit</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Une famille absente</translation>
    </message>
    <message>
        <source>One of the three suits is missing.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>L’une des trois familles manque.</translation>
    </message>
    <message>
        <source>No honours</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Pas d’honneur</translation>
    </message>
    <message>
        <source>No wind or dragon.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Ni vent ni dragon.</translation>
    </message>
    <message>
        <source>Edge wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Attente au bord</translation>
    </message>
    <message>
        <source>The only tile that could win was the 3 of 123, or the 7 of 789.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Seul le 3 de 123, ou le 7 de 789, pouvait gagner.</translation>
    </message>
    <message>
        <source>Closed wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Attente au milieu</translation>
    </message>
    <message>
        <source>The only tile that could win was the middle one of a chow.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Seule la tuile centrale d’un chow pouvait gagner.</translation>
    </message>
    <message>
        <source>Single wait</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Attente sur la paire</translation>
    </message>
    <message>
        <source>The only tile that could win was the second of the pair.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Seule la seconde tuile de la paire pouvait gagner.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Tuile piochée</translation>
    </message>
    <message>
        <source>Flower tile</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Each flower or season. These do not count towards the minimum.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Chaque fleur ou saison. Elles ne comptent pas pour le minimum.</translation>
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
        <translation>Minimum pour gagner :</translation>
    </message>
    <message>
        <source>Seven pairs and the like can be fully concealed</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Sept paires et assimilées peuvent être tout caché pioché</translation>
    </message>
    <message>
        <source>The other three of the winning tile cannot be face up while the hand conceals one.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Les trois autres exemplaires de la tuile gagnante ne peuvent pas être visibles si la main en cache un.</translation>
    </message>
    <message>
        <source>Fan, with flowers</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan, avec fleurs</translation>
    </message>
    <message>
        <source>Fan in all</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Fan en tout</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} fan short: a win needs {minimum}, not counting flowers.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>
            <numerusform>Il manque {n} fan à la main : il en faut {minimum}, hors fleurs.</numerusform>
            <numerusform>Il manque {n} fan à la main : il en faut {minimum}, hors fleurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Il faut {minimum} fan pour gagner, hors fleurs et saisons. La plupart des mains y arrivent avec une figure à 6 ou 8, comme trois chows superposés, grande suite ou tout type, et quelques petites.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. Sets that have scored together do not score with each other again, and another set may join them only once.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Seul le gagnant marque. Additionnez les fan, sauf ceux qu’un plus grand implique toujours. Des combinaisons qui ont compté ensemble ne comptent plus entre elles, et une autre ne peut s’y associer qu’une fois.</translation>
    </message>
    <message>
        <source>Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Chaque perdant paie 8. Celui qui a écarté paie aussi les fan ; sur une tuile piochée, tout le monde les paie.</translation>
    </message>
    <message>
        <source>Each loser pays 8 and the fan: {much}.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Chaque perdant paie 8 plus les fan : {much}.</translation>
    </message>
    <message>
        <source>The discarder pays 8 and the fan: {much}. The other two pay 8 each.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Celui qui a écarté paie 8 plus les fan : {much}. Les deux autres paient 8 chacun.</translation>
    </message>
    <message>
        <source>Chinese Official</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Chinois officiel</translation>
    </message>
    <message>
        <source>The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan.</source>
        <extracomment>games/table/rules/chinese_official/ruleset.py</extracomment>
        <translation>Le jeu de tournoi : 16 manches, 81 figures à combiner, et 8 fan pour gagner.</translation>
    </message>
    <message>
        <source>On the second of two kongs in a row</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Sur le second de deux kongs de suite</translation>
    </message>
    <message>
        <source>Any kong counts as a concealed set</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Tout kong compte comme caché</translation>
    </message>
    <message>
        <source>Finishing a pair of simples</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Finir sur une paire mineure</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 2s to 8s.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La tuile gagnante forme la paire, du 2 au 8.</translation>
    </message>
    <message>
        <source>Finishing a pair of majors</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Finir sur une paire majeure</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, of 1s, 9s, winds or dragons.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La tuile gagnante forme la paire, de 1, de 9, de vents ou de dragons.</translation>
    </message>
    <message>
        <source>No points from sets or pair</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Combinaisons et paire sans points</translation>
    </message>
    <message>
        <source>Four chows, and a pair that scores nothing.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quatre chows, et une paire qui ne rapporte rien.</translation>
    </message>
    <message>
        <source>All concealed</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Tout caché</translation>
    </message>
    <message>
        <source>Concealed one suit</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Main pure cachée</translation>
    </message>
    <message>
        <source>One suit only, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Une seule famille, tuile gagnante piochée, sans rien avoir réclamé.</translation>
    </message>
    <message>
        <source>Four triplets, self-drawn, with nothing claimed.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quatre brelans, tuile gagnante piochée, sans rien avoir réclamé.</translation>
    </message>
    <message>
        <source>Squirming snake</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Serpent sinueux</translation>
    </message>
    <message>
        <source>In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Dans une famille : brelans de 1 et de 9, une paire de 2, 5 ou 8, et deux chows des autres numéros.</translation>
    </message>
    <message>
        <source>Plum blossom on the roof</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Fleur de prunier sur le toit</translation>
    </message>
    <message>
        <source>Won with the 5 of Circles as a kong's replacement.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gagner avec le 5 de Cercles en remplacement d’un kong.</translation>
    </message>
    <message>
        <source>Moon from the bottom of the sea</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>La lune au fond de la mer</translation>
    </message>
    <message>
        <source>Won with the 1 of Circles as the last tile of the wall.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gagner avec le 1 de Cercles comme dernière tuile du mur.</translation>
    </message>
    <message>
        <source>Scratching a carrying pole</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gratter la palanche</translation>
    </message>
    <message>
        <source>Won by robbing a kong of the 2 of Bamboo.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Gagner en volant un kong de 2 de Bambous.</translation>
    </message>
    <message>
        <source>Kong upon kong</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Kong sur kong</translation>
    </message>
    <message>
        <source>A kong's replacement lets you declare another kong, and that one's replacement wins.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Le remplacement d’un kong permet d’en déclarer un autre, dont le remplacement gagne.</translation>
    </message>
    <message>
        <source>Going out on a second kong needs two kongs in the hand.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Pour finir sur un second kong, la main doit en avoir deux.</translation>
    </message>
    <message>
        <source>For the winner only.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Pour le gagnant seulement.</translation>
    </message>
    <message>
        <source>Every hand scores, also one that did not win. Add up the points, then double the sum once for each double, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Chaque main compte, même si elle n’a pas gagné. Additionnez les points, puis doublez la somme pour chaque double, jusqu’à la limite de {limit}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner's score to the winner. Then the losers settle with each other: of any two, the one with the lower score pays the difference. It does not matter who discarded.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Chaque perdant paie au gagnant le score de celui-ci. Puis les perdants règlent entre eux, deux à deux : le plus faible score paie la différence. Peu importe qui a écarté.</translation>
    </message>
    <message>
        <source>Where a pattern asks for concealed sets, any kong counts.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Quand une figure exige des combinaisons cachées, tout kong convient.</translation>
    </message>
    <message>
        <source>Each loser pays the winner {total}, and the losers settle their differences.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Chaque perdant paie {total} au gagnant, et les perdants règlent leurs différences.</translation>
    </message>
    <message>
        <source>Classical</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Points and doubles, as in Europe. Any complete hand wins, and losers score too.</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Points et doubles, comme en Europe. Toute main complète gagne, et les perdants marquent aussi.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Quatre petits vents</translation>
    </message>
    <message>
        <source>Triplets of three winds, and a pair of the fourth.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Des brelans de trois vents, et une paire du quatrième.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Quatre kongs</translation>
    </message>
    <message>
        <source>Melded or concealed, with any pair.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Exposés ou cachés, avec n’importe quelle paire.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Neuf portes</translation>
    </message>
    <message>
        <source>1112345678999 of one suit, all concealed, which any tile of that suit completes.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>1112345678999 d’une famille, tout caché, que complète toute tuile de cette famille.</translation>
    </message>
    <message>
        <source>All green</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Main verte</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo and the green dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Uniquement les 2, 3, 4, 6 et 8 de Bambous et le dragon vert.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Extrémités et honneurs</translation>
    </message>
    <message>
        <source>Every tile is a 1, a 9, a wind or a dragon.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Chaque tuile est un 1, un 9, un vent ou un dragon.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sept paires</translation>
    </message>
    <message>
        <source>Seven different pairs, with nothing claimed before the winning tile.</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Sept paires différentes, sans rien réclamer avant la tuile gagnante.</translation>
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
        <translation>Quatre chows, avec n’importe quelle paire.</translation>
    </message>
    <message>
        <source>Own flower</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Fleur du joueur</translation>
    </message>
    <message>
        <source>Own season</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Saison du joueur</translation>
    </message>
    <message>
        <source>No bonus tiles</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Aucune tuile bonus</translation>
    </message>
    <message>
        <source>No flower or season came to you in this hand.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Vous n’avez reçu ni fleur ni saison dans cette manche.</translation>
    </message>
    <message>
        <source>Seven pairs is a winning hand</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sept paires forment une main gagnante</translation>
    </message>
    <message>
        <source>The discarder pays:</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Qui a écarté paie :</translation>
    </message>
    <message>
        <source>For everybody</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Pour tous</translation>
    </message>
    <message>
        <source>Half, and the others a quarter each</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>La moitié, les autres un quart chacun</translation>
    </message>
    <message>
        <source>Faan</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan</translation>
    </message>
    <message>
        <source>{faan} faan, held to the limit</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>{faan} faan, ramenés à la limite</translation>
    </message>
    <message>
        <source>Faan in all</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Faan en tout</translation>
    </message>
    <message numerus="yes">
        <source>The hand is {n} faan short: a win needs {minimum}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>
            <numerusform>Il manque {n} faan à la main : il en faut {minimum}.</numerusform>
            <numerusform>Il manque {n} faan à la main : il en faut {minimum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. One suit with honours and four triplets are the usual ways, and each is enough alone.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Une main complète de moins de {minimum} faan ne peut pas gagner : décidez tôt ce qui fera la valeur de la vôtre. On vise d’ordinaire une famille avec des honneurs ou quatre brelans, et l’un des deux suffit.</translation>
    </message>
    <message>
        <source>Only the winner scores. Add up the faan, up to the limit of {limit}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Seul le gagnant marque. Additionnez les faan, jusqu’à la limite de {limit}.</translation>
    </message>
    <message>
        <source>From 0 faan upwards, a hand's value is {values}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>À partir de 0 faan, une main vaut {values}.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sur une tuile piochée, chaque perdant paie la valeur. Sur un écart, son auteur paie seul le double de la valeur.</translation>
    </message>
    <message>
        <source>After a self-draw each loser pays the value. After a discard the discarder pays the value, and the other two pay half of it each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Sur une tuile piochée, chaque perdant paie la valeur. Sur un écart, son auteur paie la valeur, et les deux autres la moitié chacun.</translation>
    </message>
    <message>
        <source>For {faan} faan, self-drawn, each loser pays {each}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Pour {faan} faan à la pioche, chaque perdant paie {each}.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder pays {much}, and the other two {each} each.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Pour {faan} faan, celui qui a écarté paie {much}, et les deux autres {each} chacun.</translation>
    </message>
    <message>
        <source>For {faan} faan the discarder alone pays {much}.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Pour {faan} faan, celui qui a écarté paie seul {much}.</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>The game most families know. A few patterns to learn, and a win needs 3 faan.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>Le jeu le plus connu en famille. Peu de figures à apprendre, et 3 faan pour gagner.</translation>
    </message>
    <message>
        <source>Wriggling Snake</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Serpent ondulant</translation>
    </message>
    <message>
        <source>A full game of 16 hands or more, with winds and flowers. The losers pay the winner.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Une partie complète de 16 manches ou plus, avec vents et fleurs. Les perdants paient le gagnant.</translation>
    </message>
    <message>
        <source>Old customs: see the wall built and broken, and pick up a discard instead of drawing.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>À l’ancienne : voyez le mur se bâtir et s’ouvrir, et ramassez un écart au lieu de piocher.</translation>
    </message>
    <message>
        <source>Nobody pays under these rules.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Personne ne paie dans ces règles.</translation>
    </message>
    <message>
        <source>Have the others pay</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Faire payer les autres</translation>
    </message>
    <message>
        <source>Thirteen orphans, the Wriggling Snake, is a limit hand</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Treize orphelins, le Serpent ondulant, est une main limite</translation>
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
        <translation>Toute main de quatre combinaisons et une paire part de ces fu.</translation>
    </message>
    <message>
        <source>Winning with seven pairs</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Mahjong avec sept paires</translation>
    </message>
    <message>
        <source>Seven pairs have these fu and no others, and are not rounded up.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Sept paires n’ont que ces fu, sans arrondi.</translation>
    </message>
    <message>
        <source>Concealed, on a discard</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Cachée, sur un écart</translation>
    </message>
    <message>
        <source>A concealed hand that wins on another player's tile.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Une main cachée qui gagne sur la tuile d’un autre joueur.</translation>
    </message>
    <message>
        <source>Self-drawn</source>
        <comment>a line of fu</comment>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Tuile piochée</translation>
    </message>
    <message>
        <source>A winning tile from the wall, if the sets, pair or wait earn fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Une tuile gagnante du mur, si les combinaisons, la paire ou l’attente donnent des fu.</translation>
    </message>
    <message>
        <source>Open, with no other fu</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Ouverte, sans autre fu</translation>
    </message>
    <message>
        <source>An open hand that earns nothing else is raised to 30 fu.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Une main ouverte qui ne rapporte rien d’autre est portée à 30 fu.</translation>
    </message>
    <message>
        <source>Open pung of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung mineur ouvert</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Trois tuiles identiques du 2 au 8, dont une d’un autre joueur.</translation>
    </message>
    <message>
        <source>Open pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung majeur ouvert</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Trois 1, 9 ou honneurs identiques, dont un d’un autre joueur.</translation>
    </message>
    <message>
        <source>Three equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Trois tuiles identiques du 2 au 8, toutes piochées.</translation>
    </message>
    <message>
        <source>Concealed pung of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Pung majeur caché</translation>
    </message>
    <message>
        <source>Three equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Trois 1, 9 ou honneurs identiques, tous piochés.</translation>
    </message>
    <message>
        <source>Open kong of simples</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong mineur ouvert</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatre tuiles identiques du 2 au 8, dont une d’un autre joueur.</translation>
    </message>
    <message>
        <source>Open kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong majeur ouvert</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, one of them from another player.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatre 1, 9 ou honneurs identiques, dont un d’un autre joueur.</translation>
    </message>
    <message>
        <source>Four equal tiles from 2 to 8, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatre tuiles identiques du 2 au 8, toutes piochées.</translation>
    </message>
    <message>
        <source>Concealed kong of terminals or honours</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Kong majeur caché</translation>
    </message>
    <message>
        <source>Four equal ones, nines or honours, all of them drawn.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Quatre 1, 9 ou honneurs identiques, tous piochés.</translation>
    </message>
    <message>
        <source>Pair of value tiles</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Paire de valeur</translation>
    </message>
    <message>
        <source>A pair of dragons, of your own wind or of the round's. A wind that is both counts twice.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Une paire de dragons, de votre vent ou du vent dominant. Un vent qui est les deux compte double.</translation>
    </message>
    <message>
        <source>Narrow wait</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>Attente étroite</translation>
    </message>
    <message>
        <source>The winning tile makes the pair, the middle of a chow, the 3 of 123 or the 7 of 789.</source>
        <extracomment>games/table/rules/riichi/fu.py</extracomment>
        <translation>La tuile gagnante forme la paire, le milieu d’un chow, le 3 de 123 ou le 7 de 789.</translation>
    </message>
    <message>
        <source>The counters add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Les compteurs ajoutent {points}.</translation>
    </message>
    <message>
        <source>The deposits add {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Les mises ajoutent {points}.</translation>
    </message>
    <message>
        <source>Deposits of {points} stay on the table for the next winner.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Les mises, soit {points}, restent sur la table pour le prochain gagnant.</translation>
    </message>
    <message>
        <source>Counters and deposits go to the winner who is next in turn after the discarder.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Compteurs et mises vont au premier gagnant dans l’ordre du jeu après celui qui a écarté.</translation>
    </message>
    <message>
        <source>The mangan is paid as if it were self-drawn, and readiness pays nothing.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Le mangan se paie comme à la pioche, et l’attente ne rapporte rien.</translation>
    </message>
    <message>
        <source>Those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Ceux qui ne sont pas en attente paient ensemble 3 000 à ceux qui le sont.</translation>
    </message>
    <message>
        <source>The player who fed the last set of dragons or winds pays it all.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Celui qui a fourni le dernier brelan de dragons ou de vents paie tout.</translation>
    </message>
    <message>
        <source>The discarder and the player who fed the last set of dragons or winds pay half each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Celui qui a écarté et celui qui a fourni le dernier brelan de dragons ou de vents paient chacun la moitié.</translation>
    </message>
    <message>
        <source>The discarder pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Celui qui a écarté paie {points}.</translation>
    </message>
    <message>
        <source>Each of the others pays {points}.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Chacun des autres paie {points}.</translation>
    </message>
    <message>
        <source>The dealer pays {more}, and the other two {less} each.</source>
        <extracomment>games/table/rules/riichi/payments.py</extracomment>
        <translation>Le donneur paie {more}, et les deux autres {less} chacun.</translation>
    </message>
    <message>
        <source>East round only</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Tour d’Est seulement</translation>
    </message>
    <message>
        <source>East and South rounds</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Tours d’Est et du Sud</translation>
    </message>
    <message>
        <source>A score below zero ends the game</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Un score négatif met fin à la partie</translation>
    </message>
    <message>
        <source>Three red fives</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Trois cinq rouges</translation>
    </message>
    <message>
        <source>Two may win on one discard</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Deux joueurs peuvent gagner sur un écart</translation>
    </message>
    <message>
        <source>All simples counts in an open hand</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Tout en mineures vaut en main ouverte</translation>
    </message>
    <message>
        <source>Round 7,700 and 11,600 up to a mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Arrondir 7 700 et 11 600 au mangan</translation>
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
        <translation>Seul un pinfu gagné à la pioche a 20 fu, et il vaut au moins 2 han.</translation>
    </message>
    <message>
        <source>Only seven pairs have 25 fu. They have at least 2 han, or 3 when self-drawn.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Seules les sept paires ont 25 fu. Elles valent au moins 2 han, ou 3 à la pioche.</translation>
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
        <translation>Pas de yaku</translation>
    </message>
    <message>
        <source>{count} yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{count} yakuman</translation>
    </message>
    <message>
        <source>{han} han: counted yakuman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han : yakuman compté</translation>
    </message>
    <message>
        <source>{han} han: sanbaiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han : sanbaiman</translation>
    </message>
    <message>
        <source>{han} han: baiman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han : baiman</translation>
    </message>
    <message>
        <source>{han} han: haneman</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han : haneman</translation>
    </message>
    <message>
        <source>{han} han: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han : mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu: mangan</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han, {fu} fu : mangan</translation>
    </message>
    <message>
        <source>{han} han, {fu} fu</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>{han} han, {fu} fu</translation>
    </message>
    <message>
        <source>A win needs at least one yaku, which is a pattern from the list below. Each yaku is worth han. Dora add han too, but are no yaku. A hand is concealed until it claims a set, and open after that.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Pour gagner, il faut au moins un yaku, une figure de la liste ci-dessous. Chaque yaku vaut des han. Les dora en ajoutent aussi, mais ne sont pas des yaku. Une main est cachée jusqu’à ce qu’elle réclame une combinaison, puis ouverte.</translation>
    </message>
    <message>
        <source>Fu come from the sets, the pair and the wait, and are rounded up to the next ten. The base is the fu times four, doubled for every han. A discarder pays four times the base. After a self-draw the dealer pays twice the base and the others once. A dealer who wins gets half as much again. Each payment is rounded up to a hundred.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Les fu viennent des combinaisons, de la paire et de l’attente, et s’arrondissent à la dizaine supérieure. La base vaut quatre fois les fu, et double à chaque han. Celui qui a écarté paie quatre fois la base. À la pioche, le donneur paie deux fois la base, et les autres une fois. Un donneur qui gagne reçoit moitié plus. Chaque paiement s’arrondit à la centaine supérieure.</translation>
    </message>
    <message>
        <source>Large hands have fixed values: a mangan, 8,000, is the most for up to 5 han; a haneman, 12,000, is 6 or 7; a baiman, 16,000, is 8 to 10; a sanbaiman, 24,000, is 11 or 12; and a yakuman, 32,000, is 13 or one of the rarest patterns. Different yakuman add up.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Les grosses mains ont des valeurs fixes : mangan, 8 000, le maximum jusqu’à 5 han ; haneman, 12 000, pour 6 ou 7 ; baiman, 16 000, de 8 à 10 ; sanbaiman, 24 000, pour 11 ou 12 ; et yakuman, 32 000, pour 13 ou l’une des figures les plus rares. Des yakuman différents se cumulent.</translation>
    </message>
    <message>
        <source>A counter is added after a draw or a dealer's win, and each adds 300 to the next win. When the wall runs out, those who are not ready pay 3,000 between them to those who are.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Un compteur s’ajoute après une manche nulle ou une victoire du donneur, et chacun ajoute 300 à la victoire suivante. Quand le mur est épuisé, ceux qui ne sont pas en attente paient ensemble 3 000 à ceux qui le sont.</translation>
    </message>
    <message>
        <source>If nobody has 30,000 when the last round ends, the game goes on until somebody has, for one more round at most.</source>
        <extracomment>games/table/rules/riichi/rulebook.py</extracomment>
        <translation>Si personne n’a 30 000 à la fin du dernier tour, on continue jusqu’à ce que quelqu’un les ait, un tour de plus au maximum.</translation>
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
        <translation>Le jeu japonais, comme en ligne : il faut un yaku pour gagner, et celui qui a écarté paie.</translation>
    </message>
    <message>
        <source>Riichi needs a hand with no claimed set.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Le riichi exige une main sans combinaison réclamée.</translation>
    </message>
    <message>
        <source>Ippatsu is a win within one turn of riichi, so it needs riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>L’ippatsu est une victoire dans le tour de table qui suit le riichi : il exige donc un riichi.</translation>
    </message>
    <message>
        <source>A kong ends ippatsu, so a win on its replacement cannot have it.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Un kong annule l’ippatsu : une victoire sur son remplacement ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>A win on the deal or the first draw comes before any riichi.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Une victoire à la donne ou sur la première pioche précède tout riichi.</translation>
    </message>
    <message>
        <source>The winning tile can have come in only one special way.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>La tuile gagnante ne peut être venue que d’une seule façon spéciale.</translation>
    </message>
    <message>
        <source>There are at most five indicators, and five under them.</source>
        <extracomment>games/table/rules/riichi/scoring.py</extracomment>
        <translation>Il y a au plus cinq indicateurs, et cinq en dessous.</translation>
    </message>
    <message>
        <source>After riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Après riichi</translation>
    </message>
    <message>
        <source>After riichi with the first discard</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Après riichi au premier écart</translation>
    </message>
    <message>
        <source>Within one turn of riichi</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Dans le tour qui suit le riichi</translation>
    </message>
    <message>
        <source>The wall has run out. Discarding only terminals and honours, none of them claimed, earns a mangan.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Le mur est épuisé. N’avoir écarté que des extrémités et des honneurs, sans qu’aucun soit réclamé, vaut un mangan.</translation>
    </message>
    <message>
        <source>The hand is dealt again: a player showed nine different terminals and honours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>On redistribue : un joueur a montré neuf extrémités et honneurs différents.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players began with the same wind.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>On redistribue : les quatre joueurs ont commencé par le même vent.</translation>
    </message>
    <message>
        <source>The hand is dealt again: all four players have declared riichi.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>On redistribue : les quatre joueurs ont annoncé riichi.</translation>
    </message>
    <message>
        <source>The hand is dealt again: different players have made four kongs.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>On redistribue : plusieurs joueurs ont fait quatre kongs en tout.</translation>
    </message>
    <message>
        <source>The hand is dealt again: three players won on the same tile.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>On redistribue : trois joueurs ont gagné sur la même tuile.</translation>
    </message>
    <message>
        <source>Furiten: one of the winning tiles is among your discards, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten : une de vos tuiles gagnantes figure parmi vos écarts, vous devez donc piocher la vôtre.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go, so you cannot win on a discard before your next turn.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten : vous avez laissé passer une tuile gagnante, et ne pouvez pas gagner sur un écart avant votre prochain tour.</translation>
    </message>
    <message>
        <source>Furiten: you let a winning tile go after riichi, so you must draw yours.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Furiten : vous avez laissé passer une tuile gagnante après le riichi, vous devez donc piocher la vôtre.</translation>
    </message>
    <message>
        <source>After riichi the hand stays as it is: you discard the tile that you draw.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Après le riichi, la main ne change plus : vous écartez la tuile piochée.</translation>
    </message>
    <message>
        <source>After riichi a kong must use the tile just drawn and leave the wait unchanged.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Après le riichi, un kong doit utiliser la tuile tout juste piochée, sans changer l’attente.</translation>
    </message>
    <message>
        <source>You cannot discard a tile that would have made the set you just claimed.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Vous ne pouvez pas écarter une tuile qui aurait formé la combinaison que vous venez de réclamer.</translation>
    </message>
    <message>
        <source>That chow would leave you only tiles that you may not discard after it.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Ce chow ne vous laisserait que des tuiles interdites à l’écart.</translation>
    </message>
    <message>
        <source>Four kongs have been made, and there can be no fifth.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Quatre kongs ont été faits : il ne peut pas y en avoir un cinquième.</translation>
    </message>
    <message>
        <source>The hand ends with this discard, so it can be claimed only to win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>La manche finit sur cet écart : il ne peut être réclamé que pour gagner.</translation>
    </message>
    <message>
        <source>Riichi needs a discard that leaves the hand one tile from a win.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Le riichi exige un écart qui laisse la main à une tuile du mahjong.</translation>
    </message>
    <message>
        <source>Riichi needs 1,000 points for the deposit.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Le riichi exige 1 000 points pour la mise.</translation>
    </message>
    <message>
        <source>Riichi needs at least four tiles left in the wall.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Le riichi exige qu’il reste au moins quatre tuiles dans le mur.</translation>
    </message>
    <message>
        <source>A new deal needs nine different terminals and honours, on your first turn and before any claim.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>Une nouvelle donne exige neuf extrémités et honneurs différents, à votre premier tour et avant toute tuile réclamée.</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>A complete hand wins only with a yaku, one of the scoring patterns. Many need a concealed hand, so think before you claim.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Une main complète ne gagne qu’avec un yaku, l’une des figures qui comptent. Beaucoup exigent une main cachée : réfléchissez avant de réclamer.</translation>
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
        <translation>Une main cachée à une tuile du mahjong peut annoncer riichi, qui est un yaku. Il en coûte une mise de 1 000, que prend le prochain gagnant, et la main ne peut plus changer.</translation>
    </message>
    <message>
        <source>A hand is furiten, and cannot win on another player's tile, while any of its winning tiles is among its own discards. Letting a winning tile go makes it furiten until its next turn, or for the rest of the hand after riichi.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Une main est furiten, et ne peut pas gagner sur la tuile d’un autre, tant qu’une de ses tuiles gagnantes figure parmi ses écarts. Laisser passer une tuile gagnante la rend furiten jusqu’à son prochain tour, ou pour toute la manche après un riichi.</translation>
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
        <translation>La tuile qui suit un indicateur augmente une victoire. Chaque kong en dévoile un de plus.</translation>
    </message>
    <message>
        <source>Swap calls</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Réclamer pour échanger</translation>
    </message>
    <message>
        <source>Liability</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Responsabilité</translation>
    </message>
    <message>
        <source>Whoever feeds the last set of big three dragons or big four winds pays all of a self-draw, or half of a win on another player's discard.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Qui fournit le dernier brelan des trois grands dragons ou des quatre grands vents paie tout à la pioche, ou la moitié sur l’écart d’un autre.</translation>
    </message>
    <message>
        <source>New deal</source>
        <comment>after a hand of Riichi is called off</comment>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>The hand is dealt again after four riichi, four kongs by different players, or the same wind as all four first discards. With nine different terminals and honours on your first turn, you may ask for a new deal.</source>
        <extracomment>games/table/rules/riichi/terms.py</extracomment>
        <translation>On redistribue après quatre riichi, quatre kongs de plusieurs joueurs, ou le même vent aux quatre premiers écarts. Avec neuf extrémités et honneurs différents à votre premier tour, vous pouvez demander une nouvelle donne.</translation>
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
        <translation>Annoncez l’attente d’une main cachée, misez 1 000 points et n’y changez plus rien.</translation>
    </message>
    <message>
        <source>Double riichi</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Double riichi</translation>
    </message>
    <message>
        <source>Riichi with your first discard, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Riichi à votre premier écart, avant toute tuile réclamée et tout kong.</translation>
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
        <translation>Gagner après le riichi, au plus tard à votre pioche suivante, sans tuile réclamée ni kong entre-temps.</translation>
    </message>
    <message>
        <source>Concealed self-draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tsumo en main cachée</translation>
    </message>
    <message>
        <source>A concealed hand that draws its own winning tile.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Une main cachée qui pioche sa tuile gagnante.</translation>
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
        <translation>Une main cachée de quatre chows et d’une paire sans fu, gagnée sur une attente des deux côtés.</translation>
    </message>
    <message>
        <source>All simples</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tout en mineures</translation>
    </message>
    <message>
        <source>Only tiles from 2 to 8.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uniquement des tuiles du 2 au 8.</translation>
    </message>
    <message>
        <source>Twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Double chow pur</translation>
    </message>
    <message>
        <source>The same chow twice, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Deux fois le même chow, en main cachée.</translation>
    </message>
    <message>
        <source>White dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragons blancs</translation>
    </message>
    <message>
        <source>A triplet of White dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un brelan de dragons blancs.</translation>
    </message>
    <message>
        <source>Green dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragons verts</translation>
    </message>
    <message>
        <source>A triplet of Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un brelan de dragons verts.</translation>
    </message>
    <message>
        <source>Red dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dragons rouges</translation>
    </message>
    <message>
        <source>A triplet of Red dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un brelan de dragons rouges.</translation>
    </message>
    <message>
        <source>Seat wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vent du joueur</translation>
    </message>
    <message>
        <source>A triplet of your own wind.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un brelan de votre vent.</translation>
    </message>
    <message>
        <source>Round wind</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vent dominant</translation>
    </message>
    <message>
        <source>A triplet of the wind of the round.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un brelan du vent dominant.</translation>
    </message>
    <message>
        <source>After a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Après un kong</translation>
    </message>
    <message>
        <source>A win on the tile that replaces a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Gagner sur le remplacement d’un kong.</translation>
    </message>
    <message>
        <source>Robbing a kong</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Vol d’un kong</translation>
    </message>
    <message>
        <source>A win on the tile that another player adds to a pung.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Gagner sur la tuile qu’un autre ajoute à un pung.</translation>
    </message>
    <message>
        <source>Last draw</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dernière pioche</translation>
    </message>
    <message>
        <source>A win on the last tile of the wall.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Gagner sur la dernière tuile du mur.</translation>
    </message>
    <message>
        <source>Last discard</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Dernier écart</translation>
    </message>
    <message>
        <source>A win on the discard that follows the last draw.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Gagner sur l’écart qui suit la dernière pioche.</translation>
    </message>
    <message>
        <source>Seven pairs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sept paires</translation>
    </message>
    <message>
        <source>Seven different pairs.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Sept paires différentes.</translation>
    </message>
    <message>
        <source>Three-suit chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Triple chow</translation>
    </message>
    <message>
        <source>The same chow in all three suits. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Le même chow dans les trois familles. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>Full straight</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Grande suite pure</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Les chows 123, 456 et 789 d’une famille. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>Outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Extrémité ou honneur partout</translation>
    </message>
    <message>
        <source>A terminal or honour in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Une extrémité ou un honneur dans chaque combinaison et la paire, avec un chow. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>All triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre brelans</translation>
    </message>
    <message>
        <source>Four triplets and a pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre brelans et une paire.</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois brelans cachés</translation>
    </message>
    <message>
        <source>Three triplets made with no tile of another player's, not even the winning one.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois brelans sans aucune tuile d’un autre joueur, pas même la gagnante.</translation>
    </message>
    <message>
        <source>Three-suit triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Triple brelan</translation>
    </message>
    <message>
        <source>Three kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois kongs</translation>
    </message>
    <message>
        <source>Three kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois kongs, ouverts ou cachés.</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois petits dragons</translation>
    </message>
    <message>
        <source>Two triplets of dragons and a pair of the third. The two triplets count as well.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Deux brelans de dragons et une paire du troisième. Les deux brelans comptent aussi.</translation>
    </message>
    <message>
        <source>Terminals and honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Extrémités et honneurs</translation>
    </message>
    <message>
        <source>Only ones, nines and honours.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uniquement des 1, des 9 et des honneurs.</translation>
    </message>
    <message>
        <source>Two twin chows</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Deux doubles chows purs</translation>
    </message>
    <message>
        <source>Twin chows twice over, in a concealed hand.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Deux fois un double chow pur, en main cachée.</translation>
    </message>
    <message>
        <source>Pure outside hand</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Extrémité partout</translation>
    </message>
    <message>
        <source>A one or a nine in every set and the pair, with a chow. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un 1 ou un 9 dans chaque combinaison et la paire, avec un chow. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>Half flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Main semi-pure</translation>
    </message>
    <message>
        <source>One suit and honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Une famille et des honneurs. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>Full flush</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Main pure</translation>
    </message>
    <message>
        <source>One suit and no honours. One han less if the hand is open.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Une famille, sans honneurs. Un han de moins en main ouverte.</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Treize orphelins</translation>
    </message>
    <message>
        <source>One of every terminal and honour, and a second of any of them.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chaque extrémité et chaque honneur, dont un en double.</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre brelans cachés</translation>
    </message>
    <message>
        <source>Four triplets made with no tile of another player's. A discard may finish only the pair.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre brelans sans aucune tuile d’un autre joueur. Un écart ne peut compléter que la paire.</translation>
    </message>
    <message>
        <source>Big three dragons</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois grands dragons</translation>
    </message>
    <message>
        <source>Triplets of all three dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Des brelans des trois dragons.</translation>
    </message>
    <message>
        <source>Little four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre petits vents</translation>
    </message>
    <message>
        <source>Three triplets of winds and a pair of the fourth.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Trois brelans de vents et une paire du quatrième.</translation>
    </message>
    <message>
        <source>Big four winds</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre grands vents</translation>
    </message>
    <message>
        <source>Triplets of all four winds.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Des brelans des quatre vents.</translation>
    </message>
    <message>
        <source>All honours</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tout honneur</translation>
    </message>
    <message>
        <source>Only winds and dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uniquement des vents et des dragons.</translation>
    </message>
    <message>
        <source>All terminals</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Tout extrémité</translation>
    </message>
    <message>
        <source>Only ones and nines.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uniquement des 1 et des 9.</translation>
    </message>
    <message>
        <source>All green</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Main verte</translation>
    </message>
    <message>
        <source>Only the 2, 3, 4, 6 and 8 of Bamboo, and Green dragons.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Uniquement les 2, 3, 4, 6 et 8 de Bambous, et des dragons verts.</translation>
    </message>
    <message>
        <source>Nine gates</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Neuf portes</translation>
    </message>
    <message>
        <source>1112345678999 of one suit and any other tile of it, with no meld.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>1112345678999 d’une famille et une autre de ses tuiles, sans combinaison posée.</translation>
    </message>
    <message>
        <source>Four kongs</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre kongs</translation>
    </message>
    <message>
        <source>Four kongs, open or concealed.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Quatre kongs, ouverts ou cachés.</translation>
    </message>
    <message>
        <source>Blessing of heaven</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bénédiction du ciel</translation>
    </message>
    <message>
        <source>The dealer wins with the tiles as dealt.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Le donneur gagne avec sa main initiale.</translation>
    </message>
    <message>
        <source>Blessing of earth</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Bénédiction de la terre</translation>
    </message>
    <message>
        <source>Another player wins on the first draw, before anyone has claimed a tile or made a kong.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Un autre joueur gagne sur sa première pioche, avant toute tuile réclamée et tout kong.</translation>
    </message>
    <message>
        <source>Each tile that comes next after an indicator. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chaque tuile qui suit un indicateur. Elle augmente une main qui a un yaku, sans en être un.</translation>
    </message>
    <message>
        <source>Red five</source>
        <comment>in Riichi</comment>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Cinq rouge</translation>
    </message>
    <message>
        <source>Each red five. It adds to a hand with a yaku, and is none itself.</source>
        <extracomment>games/table/rules/riichi/yaku.py</extracomment>
        <translation>Chaque cinq rouge. Il augmente une main qui a un yaku, sans en être un.</translation>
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
        <translation>Après un riichi, les tuiles sous les indicateurs sont dévoilées et désignent d’autres dora.</translation>
    </message>
    <message>
        <source>On the Road</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>En route</translation>
    </message>
    <message>
        <source>Clear every level of a Journey chapter.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Réussissez tous les niveaux d’un chapitre du Voyage.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>La tête dans les étoiles</translation>
    </message>
    <message>
        <source>Earn 200 stars on the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Gagnez 200 étoiles dans le Voyage.</translation>
    </message>
    <message>
        <source>Journey's End</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Au bout du voyage</translation>
    </message>
    <message>
        <source>Clear all 120 levels of the Journey.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Réussissez les 120 niveaux du Voyage.</translation>
    </message>
    <message>
        <source>The Full Round</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Le tour complet</translation>
    </message>
    <message>
        <source>Clear 13 boards in one Arcade run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz 13 plateaux en une partie d’Arcade.</translation>
    </message>
    <message>
        <source>Cool Head</source>
        <comment>achievement</comment>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>Clear three boards in one Frantic run.</source>
        <extracomment>ui/connect/achievements.py</extracomment>
        <translation>Videz trois plateaux en une partie au rythme effréné.</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds left</source>
        <extracomment>ui/connect/arcade/alarm.py</extracomment>
        <translation>
            <numerusform>{n} seconde restante</numerusform>
            <numerusform>{n} secondes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear board after board before the bar runs out. Each pair adds a little time. A stuck board is shuffled at the cost of a life, and a cleared one gives a life and a hint.</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Videz plateau après plateau avant que la barre ne s’épuise. Chaque paire rend un peu de temps. Un plateau bloqué est mélangé au prix d’une vie ; un plateau vidé donne une vie et un indice.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>&amp;Resume My Run</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Re&amp;prendre ma partie</translation>
    </message>
    <message>
        <source>Which board of the run?</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>Quel plateau de la partie ?</translation>
    </message>
    <message numerus="yes">
        <source>{n} lives lost</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>
            <numerusform>{n} vie perdue</numerusform>
            <numerusform>{n} vies perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>{pace}: {time} for the first board</source>
        <extracomment>ui/connect/arcade/dialogs.py</extracomment>
        <translation>{pace} : {time} pour le premier plateau</translation>
    </message>
    <message>
        <source>Time bar</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Barre de temps</translation>
    </message>
    <message>
        <source>Lives</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Ready?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>On y va ?</translation>
    </message>
    <message>
        <source>End the run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Its score so far will count.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Le score atteint comptera.</translation>
    </message>
    <message>
        <source>End the run in progress?</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Terminer la partie en cours ?</translation>
    </message>
    <message>
        <source>&amp;End the Run</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>Time bonus</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Bonus de temps</translation>
    </message>
    <message>
        <source>You gain a life and a hint.
Next: {flow}, with {time} on the bar.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Vous gagnez une vie et un indice.
Ensuite : {flow}, avec {time} sur la barre.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plateau {number} vidé !</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plateau suivant</translation>
    </message>
    <message>
        <source>Time is up</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>No lives left</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plus de vies</translation>
    </message>
    <message>
        <source>The run is over</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Plateaux vidés</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Change pace</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Changer de rythme</translation>
    </message>
    <message>
        <source>Clear a board to enter the top ten.</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Videz un plateau pour entrer dans le top 10.</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>ui/connect/columns.py</extracomment>
        <translation>Voyage</translation>
    </message>
    <message numerus="yes">
        <source>{n} levels</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>
            <numerusform>{n} niveau</numerusform>
            <numerusform>{n} niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score {score}</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Record : {score}</translation>
    </message>
    <message>
        <source>Beat the time bar</source>
        <extracomment>ui/connect/doors.py</extracomment>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>&amp;Journey Map…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>Carte du &amp;Voyage…</translation>
    </message>
    <message>
        <source>&amp;Arcade…</source>
        <extracomment>ui/connect/entry.py</extracomment>
        <translation>&amp;Arcade…</translation>
    </message>
    <message>
        <source>120 levels in eight chapters, with no countdown. A clear gives one star and opens the next two levels. A clear without help gives two stars, and three if it also beats the par. Press J for the map.</source>
        <extracomment>ui/connect/help.py</extracomment>
        <translation>120 niveaux en huit chapitres, sans compte à rebours. Un niveau réussi donne une étoile et ouvre les deux suivants. Sans aide, il en donne deux, et trois si vous battez aussi le temps cible. Appuyez sur J pour la carte.</translation>
    </message>
    <message>
        <source>Blossom Valley</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>La vallée en fleurs</translation>
    </message>
    <message>
        <source>The Stone Garden</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Le jardin de pierres</translation>
    </message>
    <message>
        <source>Falling Water</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>La cascade</translation>
    </message>
    <message>
        <source>The Four Winds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les quatre vents</translation>
    </message>
    <message>
        <source>Turning Tides</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Flux et reflux</translation>
    </message>
    <message>
        <source>The Lantern Road</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>La route des lanternes</translation>
    </message>
    <message>
        <source>Crossing Currents</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Courants croisés</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Au-dessus des nuages</translation>
    </message>
    <message>
        <source>Join two twins by a line with at most two bends.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Reliez deux jumelles par une ligne à deux virages au plus.</translation>
    </message>
    <message>
        <source>Stones never leave, and no line can cross one.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les pierres restent, et aucune ligne ne les traverse.</translation>
    </message>
    <message>
        <source>After each pair, the tiles above fall down.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Après chaque paire, les tuiles du dessus tombent.</translation>
    </message>
    <message>
        <source>Tiles can slide any way: follow the arrows.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les tuiles peuvent glisser en tous sens : suivez les flèches.</translation>
    </message>
    <message>
        <source>Each half moves toward the middle, or away from it.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Chaque moitié se rapproche du milieu, ou s’en éloigne.</translation>
    </message>
    <message>
        <source>Lines bend only once, but you can drag a tile to push its row or column.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les lignes ne tournent qu’une fois, mais vous pouvez faire glisser une tuile pour pousser sa ligne ou sa colonne.</translation>
    </message>
    <message>
        <source>The two halves slide past each other.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les deux moitiés glissent en sens inverse.</translation>
    </message>
    <message>
        <source>Tiles move up or down first, and then sideways.</source>
        <extracomment>ui/connect/journey/chapters.py</extracomment>
        <translation>Les tuiles montent ou descendent, puis glissent de côté.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Start &amp;Over…</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Recommencer…</translation>
    </message>
    <message>
        <source>Stars: {here} of {most_here} in this chapter, {total} of {most} in all</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Étoiles : {here} sur {most_here} dans ce chapitre, {total} sur {most} en tout</translation>
    </message>
    <message>
        <source>Par {time}</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Cible : {time}</translation>
    </message>
    <message>
        <source>Locked: clear one of the two levels before it.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Verrouillé : réussissez l’un des deux niveaux précédents.</translation>
    </message>
    <message>
        <source>All your stars will go, and the levels will lock again. This cannot be undone.</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Vous perdrez toutes vos étoiles, et les niveaux seront reverrouillés. C’est irréversible.</translation>
    </message>
    <message>
        <source>Start the Journey over?</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>Recommencer le Voyage ?</translation>
    </message>
    <message>
        <source>Start &amp;Over</source>
        <extracomment>ui/connect/journey/map.py</extracomment>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>the time to beat</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Cible</translation>
    </message>
    <message>
        <source>In reach</source>
        <comment>stars</comment>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>À portée</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Level not cleared</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Niveau non réussi</translation>
    </message>
    <message>
        <source>Next level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Level {number} cleared!</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Niveau {number} réussi !</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Niveau s&amp;uivant</translation>
    </message>
    <message>
        <source>One star. Clear it with no hint, undo or coach for the second.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Une étoile. Pour la deuxième, réussissez sans indice, annulation ni coach.</translation>
    </message>
    <message>
        <source>Two stars. Beat the par for the third.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Deux étoiles. Battez le temps cible pour la troisième.</translation>
    </message>
    <message>
        <source>Three stars: unaided, and within the par.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Trois étoiles : sans aide, et dans le temps cible.</translation>
    </message>
    <message>
        <source>You have reached the end of the Journey.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Vous voici au bout du Voyage.</translation>
    </message>
    <message>
        <source>A new chapter is open: {name}.</source>
        <extracomment>ui/connect/journey/mode.py</extracomment>
        <translation>Un nouveau chapitre s’ouvre : {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/connect/journey/stars.py</extracomment>
        <translation>
            <numerusform>{n} étoile</numerusform>
            <numerusform>{n} étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>ui/connect/journey/trail.py</extracomment>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Calm</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Calme</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Vif</translation>
    </message>
    <message>
        <source>Frantic</source>
        <comment>pace</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Effréné</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <comment>of the Journey</comment>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Niveau {number}</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Plateau {number}</translation>
    </message>
    <message>
        <source>Levels cleared</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Niveaux réussis</translation>
    </message>
    <message>
        <source>Stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>With three stars</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>À trois étoiles</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Average score</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Most boards</source>
        <extracomment>ui/connect/overview.py</extracomment>
        <translation>Record de plateaux</translation>
    </message>
    <message>
        <source>Connect race</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>Course de Connect</translation>
    </message>
    <message>
        <source>No line can join these two as the board lies.</source>
        <extracomment>ui/connect/race.py</extracomment>
        <translation>En l’état, aucune ligne ne peut relier ces deux tuiles.</translation>
    </message>
    <message>
        <source>Golden Week</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Semaine en or</translation>
    </message>
    <message>
        <source>Earn gold medals for seven days in a row.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Gagnez des médailles d’or sept jours de suite.</translation>
    </message>
    <message>
        <source>All-Rounder</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Reach the goal in each of the seven kinds of challenge.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Atteignez l’objectif dans les sept types de mission.</translation>
    </message>
    <message>
        <source>Full Moon</source>
        <comment>achievement</comment>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Pleine lune</translation>
    </message>
    <message>
        <source>Earn a trophy, with a medal for every day of a month.</source>
        <extracomment>ui/home/achievements.py</extracomment>
        <translation>Gagnez un trophée, avec une médaille chaque jour d’un mois.</translation>
    </message>
    <message>
        <source>Dailies</source>
        <extracomment>ui/home/daily_dialog.py</extracomment>
        <translation>Défis du jour</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>With friends and phones</source>
        <extracomment>ui/home/page.py</extracomment>
        <translation>Entre amis, sur téléphone</translation>
    </message>
    <message>
        <source>Running average</source>
        <extracomment>ui/kit/chart.py</extracomment>
        <translation>Moyenne glissante</translation>
    </message>
    <message>
        <source>Play To&amp;gether</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Jouer ensem&amp;ble</translation>
    </message>
    <message>
        <source>Player&amp;s…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>&amp;Joueurs…</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Send a React&amp;ion…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Envo&amp;yer une réaction…</translation>
    </message>
    <message>
        <source>React</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Réagir</translation>
    </message>
    <message>
        <source>Lea&amp;ve</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Quitter le &amp;groupe</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Partir</translation>
    </message>
    <message>
        <source>&amp;Dailies…</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Dé&amp;fis du jour…</translation>
    </message>
    <message>
        <source>Clear a daily to start a streak</source>
        <extracomment>ui/kit/daily_words.py</extracomment>
        <translation>Réussissez un défi pour lancer une série</translation>
    </message>
    <message>
        <source>{tile}, red</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{tile} (rouge)</translation>
    </message>
    <message numerus="yes">
        <source>Take {n} pairs in {time}</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Prenez {n} paire en {time}</numerusform>
            <numerusform>Prenez {n} paires en {time}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take all the {suit} within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Prenez tous les {suit} en {n} paire au plus</numerusform>
            <numerusform>Prenez tous les {suit} en {n} paires au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the golden tiles within {n} pairs</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>
            <numerusform>Prenez les tuiles dorées en {n} paire au plus</numerusform>
            <numerusform>Prenez les tuiles dorées en {n} paires au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper tiles</source>
        <comment>above the bottom layer</comment>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Tuiles du dessus</translation>
    </message>
    <message>
        <source>Home has the day's deals and a challenge, the same for everyone. Your game in progress waits for you. A clear earns a gold medal, or a silver one if you had help on that deal.</source>
        <extracomment>ui/puzzle/help.py</extracomment>
        <translation>L’Accueil propose les donnes du jour et une mission, les mêmes pour tous. Votre partie en cours vous attend. Une réussite vaut une médaille d’or, ou d’argent si vous avez eu de l’aide sur cette donne.</translation>
    </message>
    <message>
        <source>Taking pairs at random hardly ever clears this deal.</source>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Prendre des paires au hasard ne vide presque jamais cette donne.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <extracomment>ui/puzzle/race/arena.py</extracomment>
        <translation>En attendant les autres…</translation>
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
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Brisk</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Vif</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>a rival</comment>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Rapide</translation>
    </message>
    <message numerus="yes">
        <source>You took {n} pairs.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Vous avez pris {n} paire.</numerusform>
            <numerusform>Vous avez pris {n} paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found no pair that spoiled the board.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>Le coach n’a trouvé aucune paire qui ait gâché le plateau.</translation>
    </message>
    <message>
        <source>Cleared in {time}</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Vidé en {time}</translation>
    </message>
    <message>
        <source>Stuck</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Bloqué</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>
            <numerusform>{n} victoire</numerusform>
            <numerusform>{n} victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>The race ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>La course se termine à égalité</translation>
    </message>
    <message>
        <source>This board ends in a tie</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Égalité sur ce plateau</translation>
    </message>
    <message>
        <source>You win the race!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Vous gagnez la course !</translation>
    </message>
    <message>
        <source>You win this board!</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Vous gagnez ce plateau !</translation>
    </message>
    <message>
        <source>{name} wins the race</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gagne la course</translation>
    </message>
    <message>
        <source>{name} wins this board</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>{name} gagne ce plateau</translation>
    </message>
    <message>
        <source>The first to clear the board wins.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Le premier à vider le plateau gagne.</translation>
    </message>
    <message>
        <source>No pair is left, and no shuffle. The others race on.</source>
        <extracomment>ui/puzzle/race/words.py</extracomment>
        <translation>Plus de paire ni de mélange. Les autres continuent la course.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles were shuffled, at the cost of a life. {n} lives left.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>
            <numerusform>Les tuiles ont été mélangées, au prix d’une vie. Il reste {n} vie.</numerusform>
            <numerusform>Les tuiles ont été mélangées, au prix d’une vie. Il reste {n} vies.</numerusform>
        </translation>
    </message>
    <message>
        <source>It uses the network only when you play together. It is free software under the MIT licence.</source>
        <extracomment>ui/shell/about.py</extracomment>
        <translation>Il n’utilise le réseau que pour jouer ensemble. C’est un logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Succès</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>A&amp;perçu</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Ta&amp;bleaux</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>&amp;Niveau</translation>
    </message>
    <message numerus="yes">
        <source>{n} games in all, {won} won</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>
            <numerusform>{n} partie en tout ; gagnées : {won}</numerusform>
            <numerusform>{n} parties en tout ; gagnées : {won}</numerusform>
        </translation>
    </message>
    <message>
        <source>Its finished games, bests and streaks will be deleted for good. Achievements stay.</source>
        <extracomment>ui/shell/statistics/dialog.py</extracomment>
        <translation>Ses parties terminées, records et séries seront supprimés définitivement. Les succès restent.</translation>
    </message>
    <message>
        <source>Earned {date}</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Obtenu le {date}</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <extracomment>ui/shell/statistics/showcase.py</extracomment>
        <translation>Pas encore obtenu</translation>
    </message>
    <message>
        <source>First Stone</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Première pierre</translation>
    </message>
    <message>
        <source>Clear a Solitaire layout.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz une disposition de Solitaire.</translation>
    </message>
    <message>
        <source>Turtle Tamer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Dompteur de tortue</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz la Tortue sans aide.</translation>
    </message>
    <message>
        <source>Not a Click Wasted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Pas un clic de trop</translation>
    </message>
    <message>
        <source>Clear the Turtle unaided in 144 selections.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz la Tortue sans aide en 144 sélections.</translation>
    </message>
    <message>
        <source>Far Sighted</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Clairvoyance</translation>
    </message>
    <message>
        <source>Clear a Hard Solitaire deal unaided.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz une donne difficile de Solitaire sans aide.</translation>
    </message>
    <message>
        <source>Sightseer</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>En balade</translation>
    </message>
    <message>
        <source>Clear ten of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz dix des dispositions fournies.</translation>
    </message>
    <message>
        <source>Grand Tour</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Le grand tour</translation>
    </message>
    <message>
        <source>Clear sixty of the built-in layouts.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz soixante des dispositions fournies.</translation>
    </message>
    <message>
        <source>Architect</source>
        <comment>achievement</comment>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Architecte</translation>
    </message>
    <message>
        <source>Clear a layout that you drew, kept or imported.</source>
        <extracomment>ui/solitaire/achievements.py</extracomment>
        <translation>Videz une disposition que vous avez dessinée, gardée ou importée.</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>Ter&amp;miner la partie</translation>
    </message>
    <message>
        <source>&amp;Keep This Layout…</source>
        <extracomment>ui/solitaire/commands.py</extracomment>
        <translation>&amp;Garder cette disposition…</translation>
    </message>
    <message>
        <source>Taking pairs at random clears {share} of its Normal deals.</source>
        <extracomment>ui/solitaire/details.py</extracomment>
        <translation>En prenant les paires au hasard, on réussit {share} de ses donnes de niveau Normal.</translation>
    </message>
    <message>
        <source>All layouts</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Favourites</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>My own</source>
        <comment>layouts</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Les miennes</translation>
    </message>
    <message>
        <source>Suggested</source>
        <comment>order</comment>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Conseillé</translation>
    </message>
    <message>
        <source>By name</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Plus faciles</translation>
    </message>
    <message>
        <source>Hardest first</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Plus difficiles</translation>
    </message>
    <message>
        <source>Fewest tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Moins de tuiles</translation>
    </message>
    <message>
        <source>Most tiles</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Plus de tuiles</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Afficher :</translation>
    </message>
    <message>
        <source>S&amp;ort:</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>&amp;Tri :</translation>
    </message>
    <message>
        <source>Just imported</source>
        <extracomment>ui/solitaire/finder.py</extracomment>
        <translation>Tout juste importées</translation>
    </message>
    <message>
        <source>&amp;Keep…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>Gar&amp;der…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <extracomment>ui/solitaire/gallery.py</extracomment>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Twelve a game. Shows a pair that keeps the board winnable, if there is one.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Douze par partie. Montre une paire qui laisse le plateau gagnable, s’il y en a une.</translation>
    </message>
    <message>
        <source>Three a game. Restacks the tiles that are left so that they can be cleared.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Trois par partie. Réempile les tuiles restantes pour qu’elles puissent toutes être enlevées.</translation>
    </message>
    <message>
        <source>Takes back a pair or a shuffle, but gives back no selection, hint or shuffle.</source>
        <extracomment>ui/solitaire/help.py</extracomment>
        <translation>Annule une paire ou un mélange, mais ne rend ni sélection, ni indice, ni mélange.</translation>
    </message>
    <message>
        <source>Take a heap apart</source>
        <extracomment>ui/solitaire/home.py</extracomment>
        <translation>Démontez une pile</translation>
    </message>
    <message>
        <source>A new symmetric layout for every seed. If you like one, keep it.</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Une nouvelle disposition symétrique pour chaque graine. Si elle vous plaît, gardez-la.</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>Surprenez-moi</translation>
    </message>
    <message>
        <source>{cleared} of {total} cleared</source>
        <extracomment>ui/solitaire/model.py</extracomment>
        <translation>{cleared} sur {total} réussies</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Angelfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Poisson-ange</translation>
    </message>
    <message>
        <source>Apple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Aqueduc</translation>
    </message>
    <message>
        <source>Arena</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Arène</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Balloon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Montgolfière</translation>
    </message>
    <message>
        <source>Bat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Birthday Cake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Gâteau d’anniversaire</translation>
    </message>
    <message>
        <source>Boot</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Botte</translation>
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
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Candelabra</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chandelier</translation>
    </message>
    <message>
        <source>Castle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Château fort</translation>
    </message>
    <message>
        <source>Cherries</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Chess Knight</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cavalier</translation>
    </message>
    <message>
        <source>Clover</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Cottage</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chaumière</translation>
    </message>
    <message>
        <source>Crown</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Couronne</translation>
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
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Dog</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Dolphin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dauphin</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Libellule</translation>
    </message>
    <message>
        <source>Duck</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Eagle</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Aigle</translation>
    </message>
    <message>
        <source>Elephant</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Envelope</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Enveloppe</translation>
    </message>
    <message>
        <source>Flying Saucer</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Soucoupe volante</translation>
    </message>
    <message>
        <source>Fortress</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Ghost</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Goblet</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Calice</translation>
    </message>
    <message>
        <source>Great Wave</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Grande vague</translation>
    </message>
    <message>
        <source>Greek Temple</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Temple grec</translation>
    </message>
    <message>
        <source>Guitar</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Guitare</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Hélicoptère</translation>
    </message>
    <message>
        <source>Horse</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Igloo</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Infinity</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Infini</translation>
    </message>
    <message>
        <source>Iron Tower</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tour de fer</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Méduse</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Lightning</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Locomotive</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Locomotive</translation>
    </message>
    <message>
        <source>Lucky Coin</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pièce porte-bonheur</translation>
    </message>
    <message>
        <source>Maple Leaf</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Feuille d’érable</translation>
    </message>
    <message>
        <source>Maze</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Motor Car</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Music Notes</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Notes de musique</translation>
    </message>
    <message>
        <source>Oak</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Octopus</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Ox</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bœuf</translation>
    </message>
    <message>
        <source>Padlock</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Palm</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Palmier</translation>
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
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Pine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Nuage de pluie</translation>
    </message>
    <message>
        <source>Ram</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bélier</translation>
    </message>
    <message>
        <source>Red Dragon</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Dragon rouge</translation>
    </message>
    <message>
        <source>Rice Bowl</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bol de riz</translation>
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
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Scales</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Scissors</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>Shark</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Requin</translation>
    </message>
    <message>
        <source>Snail</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Snake</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Snowman</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Bonhomme de neige</translation>
    </message>
    <message>
        <source>Spade</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Lunettes</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Stag</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Star</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Steamship</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Paquebot</translation>
    </message>
    <message>
        <source>Submarine</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Suspension Bridge</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pont suspendu</translation>
    </message>
    <message>
        <source>Swan</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cygne</translation>
    </message>
    <message>
        <source>Sword</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Target</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Haut-de-forme</translation>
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
        <translation>Trident</translation>
    </message>
    <message>
        <source>Trophy</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Tulip</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Twin Pyramids</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Pyramides jumelles</translation>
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
        <translation>Volcan</translation>
    </message>
    <message>
        <source>Watering Can</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Arrosoir</translation>
    </message>
    <message>
        <source>Whale</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Wishing Well</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Puits aux souhaits</translation>
    </message>
    <message>
        <source>Surprise</source>
        <comment>layout</comment>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Difficulty {grade} of {most}</source>
        <extracomment>ui/solitaire/names.py</extracomment>
        <translation>Difficulté {grade} sur {most}</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renommer la disposition</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>“{name}” is now among your own layouts.</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>« {name} » fait maintenant partie de vos dispositions.</translation>
    </message>
    <message>
        <source>Keep Layout</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Garder la disposition</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>ui/solitaire/naming.py</extracomment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Click two matching tiles that are free: nothing on top, and the left or the right side open. Press New for other layouts.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Cliquez sur deux tuiles assorties et libres : rien dessus, et un côté gauche ou droit dégagé. « Nouveau » propose d’autres dispositions.</translation>
    </message>
    <message>
        <source>Play the classic Turtle</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Jouer la Tortue classique</translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs cleared</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>{n} paire retirée</numerusform>
            <numerusform>{n} paires retirées</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The evening could not be saved. Export it to keep a copy.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>La soirée n’a pas pu être enregistrée. Exportez-la pour la garder.</translation>
    </message>
    <message>
        <source>Penalt&amp;y or liable player</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Pénalité ou responsable</translation>
    </message>
    <message>
        <source>Points lost to mistakes, per hand</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Points perdus par erreur, par manche</translation>
    </message>
    <message>
        <source>Indicators: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Indicateurs : {tiles}</translation>
    </message>
    <message>
        <source>Let the computer cover</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Remplacer par l’ordinateur</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>ui/together/corner.py</extracomment>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>The host's link</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Lien de l’hôte</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>&amp;Rejoindre</translation>
    </message>
    <message>
        <source>&amp;Go on with the game that you were hosting</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Re&amp;prendre la partie que vous hébergiez</translation>
    </message>
    <message>
        <source>Play together</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Votre &amp;nom :</translation>
    </message>
    <message>
        <source>Host a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>Friends on your network join with a phone's browser or with this program.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Vos amis sur le même réseau vous rejoignent avec le navigateur d’un téléphone ou ce programme.</translation>
    </message>
    <message>
        <source>Join a game</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Type or paste the link that the host's screen shows.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Saisissez ou collez le lien affiché sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Race the computer</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Course contre l’ordinateur</translation>
    </message>
    <message>
        <source>Clear the same board before your rivals do. No network is needed.</source>
        <extracomment>ui/together/foyer.py</extracomment>
        <translation>Videz le même plateau avant vos rivaux. Aucun réseau n’est requis.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Connexion perdue. Nouvel essai…</translation>
    </message>
    <message>
        <source>Away: {names}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Hors ligne : {names}</translation>
    </message>
    <message>
        <source>{name}: {reaction}</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>{name} : {reaction}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Autre jeu</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>Copy lin&amp;k</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Copier le &amp;lien</translation>
    </message>
    <message>
        <source>&amp;Invite friends</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>&amp;Inviter des amis</translation>
    </message>
    <message>
        <source>Network address</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Adresse réseau</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or enter the link under Play Together.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Vos amis sur le même réseau scannent ceci avec un téléphone, ou saisissent le lien dans Jouer ensemble.</translation>
    </message>
    <message>
        <source>Only you and the computer are playing. Friends on your network can join in.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Seuls l’ordinateur et vous jouez. Vos amis sur le même réseau peuvent vous rejoindre.</translation>
    </message>
    <message>
        <source>Nobody has come? Allow Mahjong Connect in this computer's firewall, and see that everyone is on the same network. Guest Wi-Fi often keeps devices apart.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Personne n’arrive ? Autorisez Mahjong Connect dans le pare-feu de cet ordinateur, et vérifiez que tous sont sur le même réseau. Un Wi-Fi invité isole souvent les appareils.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody else can reach it.</source>
        <extracomment>ui/together/invitation.py</extracomment>
        <translation>Cet ordinateur n’est sur aucun réseau : personne ne peut le joindre.</translation>
    </message>
    <message>
        <source>You are in. The host will start the game.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Vous y êtes. L’hôte va lancer la partie.</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>O&amp;ptions…</translation>
    </message>
    <message>
        <source>&amp;Add a computer player</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Ajouter un or&amp;dinateur</translation>
    </message>
    <message numerus="yes">
        <source>{n} seconds for a move</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>
            <numerusform>{n} seconde par coup</numerusform>
            <numerusform>{n} secondes par coup</numerusform>
        </translation>
    </message>
    <message>
        <source>No timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Minuteur</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Allo&amp;w hints</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Autoriser l&amp;es indices</translation>
    </message>
    <message>
        <source>I &amp;play too</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Je joue a&amp;ussi</translation>
    </message>
    <message>
        <source>Otherwise this screen shows only what everyone may see.</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Sinon, cet écran ne montre que ce que tous peuvent voir.</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Par&amp;tir</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>Co&amp;mmencer</translation>
    </message>
    <message>
        <source>OK</source>
        <extracomment>ui/together/lobby.py</extracomment>
        <translation>OK</translation>
    </message>
    <message>
        <source>End this game for everybody?</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>Terminer cette partie pour tout le monde ?</translation>
    </message>
    <message>
        <source>&amp;End It</source>
        <extracomment>ui/together/hall.py</extracomment>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>The host does not answer. Check the link, and that you are both on the same network. Trying again…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>L’hôte ne répond pas. Vérifiez le lien, et que vous êtes sur le même réseau. Nouvel essai…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <extracomment>ui/together/page.py</extracomment>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Seat of {name}</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Place de {name}</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>{name} a rejoint la partie.</translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Céder la place à un arrivant</translation>
    </message>
    <message>
        <source>Move up</source>
        <extracomment>ui/together/seats.py</extracomment>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Face down</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>You are invited to play.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>On vous invite à jouer.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>This link is not complete. Scan the code on the host's screen.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Ce lien est incomplet. Scannez le code sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the screen before</comment>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Stay on this page for a rematch.</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Restez sur cette page pour la revanche.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>ui/together/site.py</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Hello!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Bonjour !</translation>
    </message>
    <message>
        <source>Well played!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Bien joué !</translation>
    </message>
    <message>
        <source>Oops!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Oups !</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Merci !</translation>
    </message>
    <message>
        <source>One more game?</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Encore une ?</translation>
    </message>
    <message>
        <source>One board</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Un plateau</translation>
    </message>
    <message>
        <source>Best of {number}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Au meilleur des {number}</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Ordinateur : {level}</translation>
    </message>
    <message>
        <source>Free seat</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>The computer is covering</source>
        <extracomment>ui/together/words.py</extracomment>
        <translation>L’ordinateur assure le relais</translation>
    </message>
    <message>
        <source>Away</source>
        <comment>not connected</comment>
        <extracomment>ui/together/words.py</extracomment>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Hint ({left})</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Indice ({left})</translation>
    </message>
    <message>
        <source>Pairs cleared</source>
        <extracomment>ui/puzzle/challenges.py</extracomment>
        <translation>Paires retirées</translation>
    </message>
    <message>
        <source>Change setup</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>A perfect game: not one selection wasted!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Partie parfaite : pas une sélection de trop !</translation>
    </message>
    <message>
        <source>A new best: your fewest selections here!</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Nouveau record : jamais si peu de sélections ici !</translation>
    </message>
    <message numerus="yes">
        <source>Your best is {n} selections.</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>
            <numerusform>Votre record est de {n} sélection.</numerusform>
            <numerusform>Votre record est de {n} sélections.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mahjong!</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Mahjong !</translation>
    </message>
    <message>
        <source>Win a hand at the table.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une main à la table.</translation>
    </message>
    <message>
        <source>Worth the Wait</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>L’attente en valait la peine</translation>
    </message>
    <message>
        <source>Win a hand of 100 or more under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une main d’au moins 100 avec les règles Rapide, Traditionnel ou Quatre tours.</translation>
    </message>
    <message>
        <source>The Limit</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>La limite</translation>
    </message>
    <message>
        <source>Win a hand of 500 under Quick, Traditional or Four Rounds rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une main de 500 avec les règles Rapide, Traditionnel ou Quatre tours.</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Quatre vents</translation>
    </message>
    <message>
        <source>Finish first, without a hint, in a game of wind rounds.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Finissez en tête, sans indice, d’une partie à tours de vent.</translation>
    </message>
    <message>
        <source>Duel and Crowd</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Duel et foule</translation>
    </message>
    <message>
        <source>Win a Quick hand at a table of two, and at a table of six.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une main rapide à deux, et une à six.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Grand voyageur</translation>
    </message>
    <message>
        <source>Win a hand under three different rule sets.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une main avec trois règles différentes.</translation>
    </message>
    <message>
        <source>Build a winning hand</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Formez une main gagnante</translation>
    </message>
    <message>
        <source>Declare Mahjong</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Annoncer Mahjong</translation>
    </message>
    <message>
        <source>Chow: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Chow : {tiles}</translation>
    </message>
    <message>
        <source>Discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Écarter : {face}</translation>
    </message>
    <message>
        <source>Pung: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Pung : {face}</translation>
    </message>
    <message>
        <source>Kong: {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Kong : {face}</translation>
    </message>
    <message>
        <source>Pick up {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Ramasser : {face}</translation>
    </message>
    <message numerus="yes">
        <source>That leaves you one tile from a win, and {n} unseen tiles complete the hand.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Vous serez à une tuile du mahjong, et {n} tuile non vue complète la main.</numerusform>
            <numerusform>Vous serez à une tuile du mahjong, et {n} tuiles non vues complètent la main.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a little slower, but a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>C’est un peu plus lent, mais une victoire vaudrait alors environ {score}.</translation>
    </message>
    <message>
        <source>Your hand is complete, and scores {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Votre main est complète et vaut {score}.</translation>
    </message>
    <message>
        <source>You could win now, but a much better hand is likely: about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Vous pourriez gagner maintenant, mais une bien meilleure main est probable : environ {score}.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Il n’y a pas d’autre coup.</translation>
    </message>
    <message>
        <source>It brings you an extra tile from the wall.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Cela vous donne une tuile de plus du mur.</translation>
    </message>
    <message>
        <source>Another discard leaves more good draws now, but this hand is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Un autre écart laisse plus de bonnes pioches pour l’instant, mais cette main est plus facile à finir.</translation>
    </message>
    <message>
        <source>Somebody may be close to a win, and this tile is less likely to give it to them.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Quelqu’un est peut-être près de gagner, et cette tuile risque moins de l’y aider.</translation>
    </message>
    <message>
        <source>It brings you a tile nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Cela vous rapproche d’une tuile du mahjong.</translation>
    </message>
    <message>
        <source>It brings you no nearer, but leaves a hand that is easier to finish.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Cela ne vous rapproche pas, mais la main sera plus facile à finir.</translation>
    </message>
    <message>
        <source>It makes the hand worth more: a win would then score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>La main prend de la valeur : une victoire vaudrait alors environ {score}.</translation>
    </message>
    <message>
        <source>Taking it would bring you no nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>La prendre ne vous rapprocherait pas du mahjong.</translation>
    </message>
    <message>
        <source>Your hand is worth more while it stays concealed.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Votre main vaut plus tant qu’elle reste cachée.</translation>
    </message>
    <message>
        <source>Your hand is worth more without it: a win would score about {score}.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Votre main vaut plus sans elle : une victoire vaudrait environ {score}.</translation>
    </message>
    <message>
        <source>Taking it would leave a hand that is harder to finish, or less safe.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>La prendre rendrait la main plus difficile à finir, ou moins sûre.</translation>
    </message>
    <message>
        <source>Your hand is complete</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Votre main est complète</translation>
    </message>
    <message>
        <source>Ready: one tile from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>En attente : à une tuile du mahjong</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>À {n} tuile du mahjong</numerusform>
            <numerusform>À {n} tuiles du mahjong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} tuile non vue gagne</numerusform>
            <numerusform>{n} tuiles non vues gagnent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unseen tiles help</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>{n} tuile non vue aide</numerusform>
            <numerusform>{n} tuiles non vues aident</numerusform>
        </translation>
    </message>
    <message>
        <source>{face}: {unseen} unseen, scores {claimed}, or {drawn} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{face} : encore {unseen}, vaut {claimed}, ou {drawn} à la pioche</translation>
    </message>
    <message>
        <source>There is the 6 of Bamboo! You may win on anybody's discard. Choose Mahjong.</source>
        <extracomment>games/table/lessons/first_steps.py</extracomment>
        <translation>Voilà le 6 de Bambous ! On peut gagner sur l’écart de n’importe qui. Choisissez Mahjong.</translation>
    </message>
    <message>
        <source>Score Calculator</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>Calculateur de score</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Règles :</translation>
    </message>
    <message>
        <source>As te&amp;xt:</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>En te&amp;xte :</translation>
    </message>
    <message>
        <source>Type or paste the hand, with melds in brackets and the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Saisissez ou collez la main : combinaisons exposées entre crochets, tuile gagnante en dernier.</translation>
    </message>
    <message>
        <source>Winning &amp;tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Tuile gagnante :</translation>
    </message>
    <message>
        <source>&amp;Won:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>&amp;Victoire :</translation>
    </message>
    <message>
        <source>&amp;Seat wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Vent du &amp;joueur :</translation>
    </message>
    <message>
        <source>R&amp;ound wind:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Vent &amp;dominant :</translation>
    </message>
    <message>
        <source>A click on a tile adds:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Un clic ajoute :</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <extracomment>ui/table/dialogs/calculator.py</extracomment>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Remove {tiles}</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>Retirer : {tiles}</translation>
    </message>
    <message>
        <source>The hand appears here. Click a tile in it to take it out again.</source>
        <extracomment>ui/table/dialogs/hand_entry/tray.py</extracomment>
        <translation>La main s’affiche ici. Cliquez sur une de ses tuiles pour la retirer.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles. Add the winning tile last.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Ajoutez encore {n} tuile : la gagnante.</numerusform>
            <numerusform>Ajoutez encore {n} tuiles, la gagnante en dernier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Concealed kong</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Kong caché</translation>
    </message>
    <message>
        <source>On a kong's replacement</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Sur le remplacement d’un kong</translation>
    </message>
    <message>
        <source>By robbing a kong</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>En volant un kong</translation>
    </message>
    <message>
        <source>On the last tile of the wall</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Sur la dernière tuile du mur</translation>
    </message>
    <message>
        <source>On the last discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Sur le dernier écart</translation>
    </message>
    <message>
        <source>With the dealer's dealt hand</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Avec la main initiale du donneur</translation>
    </message>
    <message>
        <source>On the dealer's first discard</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Sur le premier écart du donneur</translation>
    </message>
    <message>
        <source>On the first draw</source>
        <extracomment>games/table/scoring/win.py</extracomment>
        <translation>Sur la première pioche</translation>
    </message>
    <message>
        <source>On a discard</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Sur un écart</translation>
    </message>
    <message>
        <source>On a tile from the wall</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Sur une tuile du mur</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Touche : {key}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a tile</comment>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>{total} if drawn</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{total} à la pioche</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Donneur</translation>
    </message>
    <message>
        <source>too little to win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>trop peu pour gagner</translation>
    </message>
    <message>
        <source>wins only if drawn: {total}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>ne gagne qu’à la pioche : {total}</translation>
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
        <translation>Grue</translation>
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
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player's name</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Carp</source>
        <comment>a player's name, the fish</comment>
        <extracomment>ui/table/words/company.py</extracomment>
        <translation>Carpe</translation>
    </message>
    <message>
        <source>Which discard?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Quel écart ?</translation>
    </message>
    <message>
        <source>What am I waiting for?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Quelle est mon attente ?</translation>
    </message>
    <message>
        <source>Score this hand</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Comptez cette main</translation>
    </message>
    <message>
        <source>Which tile is safe?</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Quelle tuile est sûre ?</translation>
    </message>
    <message>
        <source>Discard the tile that leaves you nearest to a complete hand, with the most tiles to help.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Écartez la tuile qui vous laisse au plus près d’une main complète, avec le plus de tuiles utiles.</translation>
    </message>
    <message>
        <source>Choose every tile that would complete this hand, whatever it would score.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Choisissez toutes les tuiles qui compléteraient cette main, quelle qu’en soit la valeur.</translation>
    </message>
    <message>
        <source>What is this hand's total? The winning tile is marked.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Quel est le total de cette main ? La tuile gagnante est marquée.</translation>
    </message>
    <message>
        <source>Somebody is ready. Forget your own hand, and discard the tile least likely to give them the win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Quelqu’un est en attente. Oubliez votre main, et écartez la tuile qui risque le moins de le faire gagner.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Pas encore essayé</translation>
    </message>
    <message>
        <source>{right} of {tries} right</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Réussite : {right} sur {tries}</translation>
    </message>
    <message>
        <source>{streak} in a row, best {best}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{streak} de suite, record {best}</translation>
    </message>
    <message>
        <source>No discard is quicker.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Aucun écart n’est plus rapide.</translation>
    </message>
    <message>
        <source>It is nearly as quick as the best.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>C’est presque aussi rapide que le meilleur.</translation>
    </message>
    <message>
        <source>Another discard is quicker, but the coach finds this one sound for its value or safety.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Un autre écart est plus rapide, mais le coach approuve celui-ci pour sa valeur ou sa sûreté.</translation>
    </message>
    <message>
        <source>That takes you a step further from a win.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Cela vous éloigne d’un pas de la victoire.</translation>
    </message>
    <message>
        <source>Helpful tiles after your discard: {chosen}. After the best: {best}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Tuiles utiles après votre écart : {chosen}. Après le meilleur : {best}.</translation>
    </message>
    <message>
        <source>The chance that it gives away a win is about {chance}. For the safest tile it is {least}.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Le risque d’offrir la victoire est d’environ {chance}. Pour la tuile la plus sûre, il est de {least}.</translation>
    </message>
    <message>
        <source>{seat} was waiting for: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>{seat} attendait : {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} kinds of tile complete it.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>
            <numerusform>{n} sorte de tuile la complète.</numerusform>
            <numerusform>{n} sortes de tuiles la complètent.</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Vous avez oublié : {tiles}</translation>
    </message>
    <message>
        <source>These do not complete it: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Celles-ci ne la complètent pas : {tiles}</translation>
    </message>
    <message>
        <source>You drew the winning tile.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Vous avez pioché la tuile gagnante.</translation>
    </message>
    <message>
        <source>The winning tile came from another player.</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>La tuile gagnante vient d’un autre joueur.</translation>
    </message>
    <message>
        <source>You are {wind}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Vous êtes {wind}</translation>
    </message>
    <message>
        <source>Red: {tiles}</source>
        <extracomment>ui/table/words/drills.py</extracomment>
        <translation>Rouges : {tiles}</translation>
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
        <translation>Écarter en &amp;un clic</translation>
    </message>
    <message>
        <source>Do not offer me &amp;chows</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>&amp;Ne pas me proposer de chows</translation>
    </message>
    <message>
        <source>Arrange my tiles by &amp;dragging</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ranger mes tuiles en les &amp;faisant glisser</translation>
    </message>
    <message>
        <source>Let the guide gro&amp;up my tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Laisser le guide grou&amp;per mes tuiles</translation>
    </message>
    <message>
        <source>Declare riichi, where the rules have that</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Annoncer riichi, si les règles le prévoient</translation>
    </message>
    <message>
        <source>Call the hand off, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Annuler la manche, si les règles le permettent</translation>
    </message>
    <message>
        <source>Pass everything this hand except a win, or stop doing so</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Tout passer cette manche sauf un mahjong, ou cesser de le faire</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Maj+Gauche, Maj+Droite</translation>
    </message>
    <message>
        <source>Move a tile along your hand</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Déplacer une tuile dans votre main</translation>
    </message>
    <message>
        <source>Sort your tiles</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Trier vos tuiles</translation>
    </message>
    <message>
        <source>Open the table's options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ouvrir les options de la table</translation>
    </message>
    <message>
        <source>Concealed kong: {face}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Kong caché : {face}</translation>
    </message>
    <message>
        <source>You deal.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous distribuez.</translation>
    </message>
    <message>
        <source>{seat} deals.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} distribue.</translation>
    </message>
    <message>
        <source>You draw {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous piochez : {face}.</translation>
    </message>
    <message>
        <source>{seat} draws {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} pioche : {face}.</translation>
    </message>
    <message>
        <source>You declare riichi, and discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous annoncez riichi et écartez : {face}.</translation>
    </message>
    <message>
        <source>{seat} declares riichi, and discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} annonce riichi et écarte : {face}.</translation>
    </message>
    <message>
        <source>You discard {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous écartez : {face}.</translation>
    </message>
    <message>
        <source>{seat} discards {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} écarte : {face}.</translation>
    </message>
    <message>
        <source>You lay out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous posez : {face}.</translation>
    </message>
    <message>
        <source>{seat} lays out {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} pose : {face}.</translation>
    </message>
    <message>
        <source>You pick up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous ramassez : {face}.</translation>
    </message>
    <message>
        <source>{seat} picks up {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} ramasse : {face}.</translation>
    </message>
    <message>
        <source>You claim it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous réclamez la tuile. {meld}.</translation>
    </message>
    <message>
        <source>{seat} claims it. {meld}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} réclame la tuile. {meld}.</translation>
    </message>
    <message>
        <source>{seat} declares a concealed kong.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} déclare un kong caché.</translation>
    </message>
    <message>
        <source>You declare a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous déclarez un kong : {face}.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} déclare un kong : {face}.</translation>
    </message>
    <message>
        <source>The row of discards is turned face down.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La rangée des écarts est retournée.</translation>
    </message>
    <message>
        <source>{seat} declares a kong of {face}. You can rob it and win.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} déclare un kong : {face}. Vous pouvez le voler et gagner.</translation>
    </message>
    <message>
        <source>{seat} discards {face}, which completes your hand.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} écarte : {face}. Cette tuile complète votre main.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} écarte : {face}. Ramassez la tuile ou piochez.</translation>
    </message>
    <message>
        <source>Your hand is complete.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Votre main est complète.</translation>
    </message>
    <message>
        <source>Your turn. Declare a kong, or discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>À vous. Déclarez un kong ou écartez.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile, and choose it again to discard it.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>À vous. Choisissez deux fois une tuile pour l’écarter.</translation>
    </message>
    <message>
        <source>A tile that you have picked up cannot be discarded in the same turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Une tuile ramassée ne peut pas être écartée au même tour.</translation>
    </message>
    <message>
        <source>Under these rules, four alike must be laid down as a kong.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Avec ces règles, quatre tuiles identiques doivent être posées en kong.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ce n’est pas encore votre tour.</translation>
    </message>
    <message>
        <source>That is not possible now.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Ce n’est pas possible pour le moment.</translation>
    </message>
    <message>
        <source>Drawn hand</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>This game uses "{name}", which needs a newer version of Mahjong Connect.</source>
        <extracomment>core/record.py</extracomment>
        <translation>Cette partie utilise « {name} », qui demande une version plus récente de Mahjong Connect.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8, UTF-16 or Windows-1252.</source>
        <extracomment>core/text.py</extracomment>
        <translation>Ce n’est pas du texte en UTF-8, UTF-16 ou Windows-1252.</translation>
    </message>
    <message>
        <source>These stones leave no playable board. Try fewer, or another game number.</source>
        <extracomment>games/connect/lifting.py</extracomment>
        <translation>Ces pierres rendent le plateau injouable. Essayez avec moins de pierres ou un autre numéro de partie.</translation>
    </message>
    <message>
        <source>Connect has no flow "{flow}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Connect n’a pas de courant « {flow} ».</translation>
    </message>
    <message>
        <source>This board takes 0 to {most} stones.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Ce plateau accepte de 0 à {most} pierres.</translation>
    </message>
    <message>
        <source>That makes {count} tiles, and pairs need an even number.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Cela fait {count} tuiles, or il en faut un nombre pair.</translation>
    </message>
    <message>
        <source>A game allows 0 to {most} hints or shuffles.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Une partie permet de 0 à {most} indices ou mélanges.</translation>
    </message>
    <message>
        <source>The option "{option}" contradicts an earlier one.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>L’option « {option} » en contredit une précédente.</translation>
    </message>
    <message>
        <source>A board has 4 to 30 columns and 2 to 16 rows.</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Un plateau a de 4 à 30 colonnes et de 2 à 16 rangées.</translation>
    </message>
    <message>
        <source>Connect has no option "{option}".</source>
        <extracomment>games/connect/parameters.py</extracomment>
        <translation>Connect n’a pas d’option « {option} ».</translation>
    </message>
    <message>
        <source>Connect has no shape "{shape}".</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Connect n’a pas de forme « {shape} ».</translation>
    </message>
    <message>
        <source>This shape needs a board of at least {columns} × {rows}.</source>
        <extracomment>games/connect/shapes.py</extracomment>
        <translation>Cette forme demande un plateau d’au moins {columns} × {rows}.</translation>
    </message>
    <message>
        <source>A {element} ends before it starts.</source>
        <extracomment>games/solitaire/formats/gnome.py</extracomment>
        <translation>Un {element} finit avant son début.</translation>
    </message>
    <message>
        <source>A run of tiles has the length {count}.</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Une suite de tuiles a pour longueur {count}.</translation>
    </message>
    <message>
        <source>The board's "mapping" is not a list of [z, x, y] or [z, x, y, count].</source>
        <extracomment>games/solitaire/formats/mah.py</extracomment>
        <translation>Le « mapping » du plateau n’est pas une liste de [z, x, y] ou [z, x, y, nombre].</translation>
    </message>
    <message>
        <source>Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.</source>
        <extracomment>games/solitaire/formats/xmahjongg.py</extracomment>
        <translation>La ligne {number} n’est pas une tuile : « {line} » devrait contenir trois nombres entiers, la rangée, la colonne et la couche.</translation>
    </message>
    <message>
        <source>The pack has no layouts.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>L’archive ne contient aucune disposition.</translation>
    </message>
    <message>
        <source>A pack inside a pack is not opened. Unpack the outer one and import the folder.</source>
        <extracomment>storage/layouts/files.py</extracomment>
        <translation>Une archive dans une archive n’est pas ouverte. Décompressez la première et importez le dossier.</translation>
    </message>
    <message>
        <source>The pack is damaged or incomplete. Download it again.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>L’archive est endommagée ou incomplète. Téléchargez-la de nouveau.</translation>
    </message>
    <message>
        <source>The pack has more than {limit} files.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>L’archive contient plus de {limit} fichiers.</translation>
    </message>
    <message>
        <source>The pack holds more than {limit} MB. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>L’archive contient plus de {limit} Mo. Décompressez-la et importez le dossier.</translation>
    </message>
    <message>
        <source>The pack has a password. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>L’archive a un mot de passe. Décompressez-la et importez le dossier.</translation>
    </message>
    <message>
        <source>The pack is compressed in an unusual way. Unpack it and import the folder.</source>
        <extracomment>storage/layouts/packs.py</extracomment>
        <translation>L’archive utilise une compression inhabituelle. Décompressez-la et importez le dossier.</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Combo</source>
        <extracomment>ui/connect/figures.py</extracomment>
        <translation>Combo</translation>
    </message>
    <message>
        <source>The hand has no yaku, and a win needs one. Dora do not count.</source>
        <extracomment>games/table/rules/riichi/situations.py</extracomment>
        <translation>La main n’a pas de yaku, et il en faut un. Les dora ne comptent pas.</translation>
    </message>
    <message>
        <source>Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}</source>
        <extracomment>ui/connect/page.py</extracomment>
        <translation>Paires {pairs} + bonus de temps {time} + mélanges inutilisés {shuffles}</translation>
    </message>
    <message>
        <source>A game in progress needs a newer version of Mahjong Connect, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>Une partie en cours demande une version plus récente de Mahjong Connect et reste telle quelle.</translation>
    </message>
    <message>
        <source>{path} cannot be read just now, and is left as it is.</source>
        <extracomment>ui/kit/banners.py</extracomment>
        <translation>{path} est illisible pour le moment et reste tel quel.</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Plateau s&amp;uivant</translation>
    </message>
    <message>
        <source>&amp;My Other Game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Mon autre part&amp;ie</translation>
    </message>
    <message>
        <source>Other game</source>
        <extracomment>ui/kit/commands.py</extracomment>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>ui/kit/ranking.py</extracomment>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <extracomment>ui/puzzle/figures.py</extracomment>
        <translation>{caption} : {value}</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a deal seen before</comment>
        <extracomment>ui/puzzle/page.py</extracomment>
        <translation>Déjà vue</translation>
    </message>
    <message numerus="yes">
        <source>After this pair, with {n} tiles left, the board could not be cleared without a shuffle.</source>
        <extracomment>ui/puzzle/race/venue.py</extracomment>
        <translation>
            <numerusform>Après cette paire, avec {n} tuile restante, le plateau ne pouvait plus être vidé sans mélanger.</numerusform>
            <numerusform>Après cette paire, avec {n} tuiles restantes, le plateau ne pouvait plus être vidé sans mélanger.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board was lost between move {first} and move {last}</source>
        <extracomment>ui/puzzle/review.py</extracomment>
        <translation>La partie a été perdue entre le coup {first} et le coup {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n} points.</source>
        <extracomment>ui/puzzle/stage.py</extracomment>
        <translation>
            <numerusform>{n} point.</numerusform>
            <numerusform>{n} points.</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal was a replay, so it enters no top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Cette donne était déjà vue : elle n’entre pas dans le top 10.</translation>
    </message>
    <message>
        <source>Number {place} in your top ten.</source>
        <extracomment>ui/puzzle/top_tens.py</extracomment>
        <translation>Numéro {place} de votre top 10.</translation>
    </message>
    <message>
        <source>A stone is in the way, and no line can cross it.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Une pierre barre le passage, et aucune ligne ne peut la traverser.</translation>
    </message>
    <message>
        <source>With pushing a line may turn only once, and no push brings these two into line.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Avec la poussée, une ligne ne tourne qu’une fois, et aucune poussée n’aligne ces deux tuiles.</translation>
    </message>
    <message>
        <source>These two need a push: drag one into line with the other.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Ces deux tuiles demandent une poussée : faites glisser l’une pour l’aligner sur l’autre.</translation>
    </message>
    <message>
        <source>There is nothing to push that way.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Il n’y a rien à pousser dans ce sens.</translation>
    </message>
    <message>
        <source>The gap is too short to push these tiles that far.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>L’espace est trop court pour pousser ces tuiles aussi loin.</translation>
    </message>
    <message>
        <source>No need to shuffle: the last pair can be taken.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Inutile de mélanger : la dernière paire peut être prise.</translation>
    </message>
    <message>
        <source>It does not count for your best, because you used a shuffle.</source>
        <extracomment>ui/puzzle/words.py</extracomment>
        <translation>Cela ne compte pas pour votre record, car vous avez mélangé les tuiles.</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Paires libres</translation>
    </message>
    <message>
        <source>End game</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Disposition suivante</translation>
    </message>
    <message>
        <source>Keep this layout</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Garder la disposition</translation>
    </message>
    <message>
        <source>Game ended</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>End this game?</source>
        <extracomment>ui/solitaire/page.py</extracomment>
        <translation>Terminer cette partie ?</translation>
    </message>
    <message>
        <source>Solitaire race</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Course de Solitaire</translation>
    </message>
    <message>
        <source>That tile is not free: it needs nothing on top, and its left or its right side open.</source>
        <extracomment>ui/solitaire/race.py</extracomment>
        <translation>Cette tuile n’est pas libre : il ne faut rien dessus, et un côté dégagé, à gauche ou à droite.</translation>
    </message>
    <message>
        <source>Round the World</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Tour du monde</translation>
    </message>
    <message>
        <source>Win a hand under each of Hong Kong, Classical, Chinese Official and Riichi rules.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Gagnez une manche dans chacune de ces règles : Hong Kong, Classique, Chinois officiel et Riichi.</translation>
    </message>
    <message>
        <source>Graduate</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Diplôme en poche</translation>
    </message>
    <message>
        <source>Finish every lesson of the course for beginners.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Terminez toutes les leçons du cours pour débutants.</translation>
    </message>
    <message>
        <source>Well Drilled</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Bien rodé</translation>
    </message>
    <message>
        <source>Give 100 right answers in the drills.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Donnez 100 bonnes réponses aux exercices.</translation>
    </message>
    <message>
        <source>Ten in a Row</source>
        <comment>achievement</comment>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Dix de suite</translation>
    </message>
    <message>
        <source>Give ten right answers in a row in one drill.</source>
        <extracomment>ui/table/achievements.py</extracomment>
        <translation>Donnez dix bonnes réponses de suite dans un exercice.</translation>
    </message>
    <message>
        <source>Review a &amp;Riichi Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Analyser un journal de &amp;Riichi…</translation>
    </message>
    <message>
        <source>Export as an m&amp;jai Log…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>E&amp;xporter en journal mjai…</translation>
    </message>
    <message>
        <source>&amp;Learn Table Mahjong…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>&amp;Apprendre le Mahjong à table…</translation>
    </message>
    <message>
        <source>Score Pa&amp;d…</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Car&amp;net de scores…</translation>
    </message>
    <message>
        <source>Riichi logs in mjai</source>
        <extracomment>ui/table/commands.py</extracomment>
        <translation>Journaux de Riichi en mjai</translation>
    </message>
    <message>
        <source>Export as an mjai Log</source>
        <extracomment>ui/table/dialogs/export.py</extracomment>
        <translation>Exporter en journal mjai</translation>
    </message>
    <message>
        <source>Red fives:</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Cinq rouges :</translation>
    </message>
    <message>
        <source>A {tile} is red</source>
        <extracomment>ui/table/dialogs/hand_entry/details.py</extracomment>
        <translation>Un {tile} est rouge</translation>
    </message>
    <message>
        <source>Use This Hand</source>
        <extracomment>ui/table/dialogs/hand_entry/dialog.py</extracomment>
        <translation>Utiliser cette main</translation>
    </message>
    <message>
        <source>A hand that did not win has 13 tiles, counting a kong as three.</source>
        <extracomment>ui/table/dialogs/hand_entry/draft.py</extracomment>
        <translation>Une main qui n’a pas gagné a 13 tuiles, un kong comptant pour trois.</translation>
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
        <translation>Indicateur de dora</translation>
    </message>
    <message>
        <source>Ura indicator</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Indicateur d’ura</translation>
    </message>
    <message>
        <source>The set was claimed</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Combinaison réclamée</translation>
    </message>
    <message>
        <source>Click the chow's lowest tile:</source>
        <extracomment>ui/table/dialogs/hand_entry/palette.py</extracomment>
        <translation>Cliquez sur la plus basse tuile du chow :</translation>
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
        <translation>Retirer l’indicateur {tiles}</translation>
    </message>
    <message>
        <source>This hand was won on a discard, so it cannot be self-drawn.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Cette main a gagné sur un écart : sa tuile ne peut pas être piochée.</translation>
    </message>
    <message numerus="yes">
        <source>Add {n} more tiles.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>
            <numerusform>Ajoutez encore {n} tuile.</numerusform>
            <numerusform>Ajoutez encore {n} tuiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is its score if it did not win. Otherwise, add the winning tile.</source>
        <extracomment>ui/table/dialogs/hand_entry/widget.py</extracomment>
        <translation>Voici son score si elle n’a pas gagné. Sinon, ajoutez la tuile gagnante.</translation>
    </message>
    <message>
        <source>House Rules</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Thursday club</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Club du jeudi</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>save under this name</comment>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>&amp;Basées sur :</translation>
    </message>
    <message>
        <source>Other house rules have this name already.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>D’autres règles maison portent déjà ce nom.</translation>
    </message>
    <message>
        <source>Give them a name, and they are offered in New Game, the calculator and the score pad.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Nommez-les, et elles seront proposées dans Nouvelle partie, le calculateur et le carnet de scores.</translation>
    </message>
    <message>
        <source>Delete the house rules "{name}"?</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Supprimer les règles maison « {name} » ?</translation>
    </message>
    <message>
        <source>Games and evenings that use them stay as they are.</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Les parties et soirées qui les utilisent ne changent pas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/table/dialogs/house_rules.py</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Review a Riichi Log</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Analyser un journal de Riichi</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Joueur à analyser</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Began as</source>
        <comment>a wind</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Vent initial</translation>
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
            <numerusform>{n} manche</numerusform>
            <numerusform>{n} manches</numerusform>
        </translation>
    </message>
    <message>
        <source>The log stops before the game ends. Its whole hands can be reviewed.</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Le journal s’arrête avant la fin de la partie. Ses manches entières peuvent être analysées.</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Whose play do you want to review?</source>
        <extracomment>ui/table/dialogs/log_seat.py</extracomment>
        <translation>Quel joueur voulez-vous analyser ?</translation>
    </message>
    <message>
        <source>These rules are for four players.</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Ces règles sont pour quatre joueurs.</translation>
    </message>
    <message>
        <source>Choose Quick, for two to six</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Choisir Rapide, de deux à six</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Règles &amp;maison…</translation>
    </message>
    <message>
        <source>&amp;Your own:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Les &amp;vôtres :</translation>
    </message>
    <message>
        <source>Level of {seat}</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Niveau de {seat}</translation>
    </message>
    <message>
        <source>O&amp;thers:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Autr&amp;es :</translation>
    </message>
    <message>
        <source>All &amp;rule sets</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Toutes les &amp;règles</translation>
    </message>
    <message>
        <source>Choose house rules</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Choisir des règles maison</translation>
    </message>
    <message>
        <source>None yet: change the options, and name them</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Aucune : changez les options, puis nommez-les</translation>
    </message>
    <message>
        <source>Hands weighed</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Manches examinées</translation>
    </message>
    <message>
        <source>Weighing hands: %v of %m</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Examen des manches : %v sur %m</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Continuer d’ici</translation>
    </message>
    <message>
        <source>As practice, which counts for nothing</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>En entraînement, sans que cela compte</translation>
    </message>
    <message>
        <source>Points lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>{cost} lost</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Perte : {cost}</translation>
    </message>
    <message>
        <source>You chose: {move}. On average that loses {cost} points.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Votre choix – {move}. En moyenne, cela coûte {cost} points.</translation>
    </message>
    <message numerus="yes">
        <source>{sound} of {n} decisions sound</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>
            <numerusform>Bons choix : {sound} sur {n}</numerusform>
            <numerusform>Bons choix : {sound} sur {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cost} points lost in all</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>{cost} points perdus en tout</translation>
    </message>
    <message>
        <source>The score of each hand</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Le score de chaque manche</translation>
    </message>
    <message>
        <source>Daily hand</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Main du jour</translation>
    </message>
    <message>
        <source>Logs are reviewed one at a time. This is {name}.</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Les journaux s’analysent un par un. Voici {name}.</translation>
    </message>
    <message>
        <source>In my language</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Dans ma langue</translation>
    </message>
    <message>
        <source>In romanised Japanese</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>En japonais romanisé</translation>
    </message>
    <message>
        <source>&amp;Riichi terms:</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Termes du R&amp;iichi :</translation>
    </message>
    <message>
        <source>Show the &amp;wall being built and broken, under traditional rules</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Montrer la construction et l’ouverture &amp;du mur (règles traditionnelles)</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Le &amp;jeu</translation>
    </message>
    <message>
        <source>&amp;Scoring and patterns</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>&amp;Décompte et figures</translation>
    </message>
    <message>
        <source>You hold 13 tiles. Each turn you draw one and discard one, until a 14th tile makes four sets and a pair. The quickest way to learn is Learn Table Mahjong, in the Help menu.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Vous avez 13 tuiles. À chaque tour, vous en piochez une et en écartez une, jusqu’à ce qu’une 14e forme quatre combinaisons et une paire. Le plus rapide : Apprendre le Mahjong à table, dans le menu Aide.</translation>
    </message>
    <message>
        <source>Under these rules</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Dans ces règles</translation>
    </message>
    <message>
        <source>The deal passes to the right, unless the dealer has won, or is ready when the wall runs out.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>La donne passe à droite, sauf si le donneur a gagné, ou s’il est en attente quand le mur s’épuise.</translation>
    </message>
    <message>
        <source>If the wall runs out before anybody wins, those who are not ready pay those who are.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Si le mur s’épuise sans gagnant, ceux qui ne sont pas en attente paient ceux qui le sont.</translation>
    </message>
    <message>
        <source>A concealed kong lies face down, and the others do not learn which tile it is.</source>
        <extracomment>ui/table/help.py</extracomment>
        <translation>Un kong caché reste face cachée : les autres ignorent de quelle tuile il s’agit.</translation>
    </message>
    <message>
        <source>Learn</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Lessons and drills</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Leçons et exercices</translation>
    </message>
    <message>
        <source>Score pad</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Carnet de scores</translation>
    </message>
    <message>
        <source>Keep the score at a real table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Comptez les points à une vraie table</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Win it at the table</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Gagnez-la à la table</translation>
    </message>
    <message>
        <source>Reading {name}…</source>
        <extracomment>ui/table/logs.py</extracomment>
        <translation>Lecture de {name}…</translation>
    </message>
    <message>
        <source>Score Pad</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Carnet de scores</translation>
    </message>
    <message>
        <source>Hands so far. Choose one to correct it.</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Manches jouées. Choisissez-en une pour la corriger.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Soirée</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the deals of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>&amp;New Evening…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Nouvelle soirée…</translation>
    </message>
    <message>
        <source>&amp;Earlier Evenings…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Soirées &amp;précédentes…</translation>
    </message>
    <message>
        <source>Names and &amp;Rules…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Noms et &amp;règles…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Exporter en &amp;CSV…</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>one deal of a game</comment>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <extracomment>ui/table/pad/dialog.py</extracomment>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Correct hand {number}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Corriger la manche {number}</translation>
    </message>
    <message>
        <source>The hand in one line</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>La manche en une ligne</translation>
    </message>
    <message>
        <source>Or type: {example}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Ou tapez : {example}</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Corriger</translation>
    </message>
    <message>
        <source>&amp;Note It</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Noter</translation>
    </message>
    <message>
        <source>&amp;Strike Out</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>&amp;Rayer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The tiles of {name}</source>
        <extracomment>ui/table/pad/entry.py</extracomment>
        <translation>Tuiles de {name}</translation>
    </message>
    <message>
        <source>Evenings</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Soirées</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a button</comment>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Delete this evening?</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>Supprimer cette soirée ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <extracomment>ui/table/pad/evenings.py</extracomment>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Qui a gagné ?</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Personne</translation>
    </message>
    <message>
        <source>From whom?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Sur qui ?</translation>
    </message>
    <message>
        <source>The wall</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Le mur</translation>
    </message>
    <message>
        <source>How the hand ended</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Fin de la manche</translation>
    </message>
    <message>
        <source>Who earned it?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Qui l’a obtenu ?</translation>
    </message>
    <message>
        <source>Who was ready?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Qui était en attente ?</translation>
    </message>
    <message>
        <source>Who put down a stick?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Qui a misé un bâtonnet ?</translation>
    </message>
    <message>
        <source>Penalt&amp;y</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>&amp;Pénalité</translation>
    </message>
    <message>
        <source>Who is liable for feeding the hand?</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Qui répond des tuiles fournies ?</translation>
    </message>
    <message>
        <source>Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Négatif pour qui paie, positif pour qui reçoit. Sans gagnant choisi, la donne ne passe pas.</translation>
    </message>
    <message>
        <source>Penalty for {name}</source>
        <extracomment>ui/table/pad/form.py</extracomment>
        <translation>Pénalité pour {name}</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Pas de gagnant</translation>
    </message>
    <message>
        <source>Penalty</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>{name}, {value}, from {giver}</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, sur {giver}</translation>
    </message>
    <message>
        <source>{name}, {value}, self-drawn</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>{name}, {value}, à la pioche</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>ui/table/pad/report.py</extracomment>
        <translation>Personne ne paie.</translation>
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
        <translation>Noms et règles</translation>
    </message>
    <message>
        <source>New Evening</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Nouvelle soirée</translation>
    </message>
    <message>
        <source>&amp;Draw for Seats</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>&amp;Tirer les places</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Next to deal</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Prochain donneur</translation>
    </message>
    <message>
        <source>First dealer</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>Premier donneur</translation>
    </message>
    <message>
        <source>Final scores</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Scores finaux</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>{name} distribue</translation>
    </message>
    <message numerus="yes">
        <source>{n} counters</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} compteur</numerusform>
            <numerusform>{n} compteurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sticks on the table</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>
            <numerusform>{n} bâtonnet sur la table</numerusform>
            <numerusform>{n} bâtonnets sur la table</numerusform>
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
        <translation>La soirée revient à {names}</translation>
    </message>
    <message>
        <source>Any hand can still be corrected: choose it in the list.</source>
        <extracomment>ui/table/pad/totals.py</extracomment>
        <translation>Toute manche peut encore être corrigée : choisissez-la dans la liste.</translation>
    </message>
    <message>
        <source>Tiles…</source>
        <comment>enter a hand's tiles</comment>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Tuiles…</translation>
    </message>
    <message>
        <source>Enter the tiles</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Saisir les tuiles</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>ui/table/pad/value.py</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Réunissez quatre combinaisons et une paire. Cliquez deux fois sur une tuile pour l’écarter. De courtes leçons enseignent le reste.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Take &amp;Back a Move, as Practice</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Re&amp;prendre un coup, en entraînement</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing. Your real game waits under My game.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>C’est un entraînement, qui ne compte pas. Votre vraie partie vous attend sous Ma partie.</translation>
    </message>
    <message>
        <source>This is practice, and counts for nothing.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>C’est un entraînement, qui ne compte pas.</translation>
    </message>
    <message>
        <source>This game has no deal code. Save As makes a file of it.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Cette partie n’a pas de code de donne. Enregistrer sous en fait un fichier.</translation>
    </message>
    <message>
        <source>The patterns</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Les figures</translation>
    </message>
    <message>
        <source>In each example, melds lie apart on the left, and the winning tile has a frame.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Dans chaque exemple, les combinaisons posées sont à gauche, et la tuile gagnante est encadrée.</translation>
    </message>
    <message>
        <source>Find a pattern</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Chercher une figure</translation>
    </message>
    <message>
        <source>No pattern has these words.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Aucune figure ne contient ces mots.</translation>
    </message>
    <message>
        <source>Not counted besides: {patterns}.</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Ne se cumule pas avec : {patterns}.</translation>
    </message>
    <message>
        <source>Example: {tiles}</source>
        <extracomment>ui/table/pattern_list.py</extracomment>
        <translation>Exemple : {tiles}</translation>
    </message>
    <message>
        <source>Dora indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Indicateurs de dora</translation>
    </message>
    <message>
        <source>Ura indicators</source>
        <extracomment>ui/table/pictures.py</extracomment>
        <translation>Indicateurs d’ura</translation>
    </message>
    <message numerus="yes">
        <source>tiles left</source>
        <extracomment>ui/table/scene/centre.py</extracomment>
        <translation>
            <numerusform>tuile</numerusform>
            <numerusform>tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are shuffled and built into a wall, two high.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Les tuiles sont mélangées et montées en un mur de deux étages.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. The highest are tied, and throw again.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Chacun lance un dé pour désigner le donneur. Les meilleurs sont à égalité et relancent.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. Yours is the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Chacun lance un dé pour désigner le donneur. Le vôtre est le plus fort.</translation>
    </message>
    <message>
        <source>Each player throws a die to choose the dealer. {seat} throws the highest.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Chacun lance un dé pour désigner le donneur. {seat} fait le plus fort.</translation>
    </message>
    <message>
        <source>The stack at the break is lifted onto the end of the wall. These are the loose tiles.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>La pile de la brèche est posée sur le bout du mur. Ce sont les tuiles détachées.</translation>
    </message>
    <message>
        <source>The dealer throws {total}. Counting round to the right, that picks this side of the wall.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Le donneur fait {total}. En comptant vers la droite, cela désigne ce côté du mur.</translation>
    </message>
    <message>
        <source>The dice show {total}, so the wall is broken after that many stacks.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Les dés font {total} : le mur s’ouvre après autant de piles.</translation>
    </message>
    <message>
        <source>Each player takes four tiles three times, and then one. The dealer takes one more.</source>
        <extracomment>ui/table/scene/ceremony.py</extracomment>
        <translation>Chacun prend trois fois quatre tuiles, puis une. Le donneur en prend une de plus.</translation>
    </message>
    <message>
        <source>With your red five</source>
        <extracomment>ui/table/scene/claims.py</extracomment>
        <translation>Avec votre cinq rouge</translation>
    </message>
    <message>
        <source>&amp;Pass everything this hand, except a win</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Tout &amp;passer cette manche, sauf un mahjong</translation>
    </message>
    <message>
        <source>&amp;Sort my tiles</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>&amp;Trier mes tuiles</translation>
    </message>
    <message>
        <source>Passing all</source>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Tout passer</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>at the table</comment>
        <extracomment>ui/table/scene/comfort.py</extracomment>
        <translation>Options</translation>
    </message>
    <message>
        <source>Complete, but not worth enough</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Complète, mais vaut trop peu</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>three tiles that go together</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Combinaison</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>two tiles alike</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Part-set</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Ébauche</translation>
    </message>
    <message>
        <source>Special hand</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Main spéciale</translation>
    </message>
    <message>
        <source>Spare</source>
        <comment>tiles that go with nothing</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Isolées</translation>
    </message>
    <message>
        <source>Chance that it gives away a win: {chance}</source>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Risque d’offrir la victoire : {chance}</translation>
    </message>
    <message>
        <source>Safe</source>
        <comment>a tile to discard</comment>
        <extracomment>ui/table/scene/guide_marks.py</extracomment>
        <translation>Sûre</translation>
    </message>
    <message>
        <source>Your call</source>
        <comment>to claim a tile or pass</comment>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Choose the tile to discard as you declare. Grey ones would not leave you ready.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Choisissez la tuile à écarter en annonçant. Les grises ne vous laisseraient pas en attente.</translation>
    </message>
    <message>
        <source>Playing</source>
        <comment>a player's turn</comment>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>Joue</translation>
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
        <translation>{step} Cliquez pour passer.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Les leçons</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Choose a tile in your hand.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Choisissez une tuile de votre main.</translation>
    </message>
    <message>
        <source>Follow the lesson on the right.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Suivez la leçon à droite.</translation>
    </message>
    <message>
        <source>That one is: {face}. Try the marked tile.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Celle-ci, c’est : {face}. Essayez la tuile marquée.</translation>
    </message>
    <message>
        <source>Not that one. Try the marked move.</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Pas celui-là. Essayez le coup marqué.</translation>
    </message>
    <message>
        <source>The others are playing…</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Les autres jouent…</translation>
    </message>
    <message>
        <source>Your choice</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>In your hand</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Dans votre main</translation>
    </message>
    <message>
        <source>Claimed</source>
        <comment>sets</comment>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Réclamées</translation>
    </message>
    <message>
        <source>Bonus tiles</source>
        <extracomment>ui/table/teacher/drill_boards.py</extracomment>
        <translation>Tuiles bonus</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Exact !</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Next question</source>
        <extracomment>ui/table/teacher/drilling.py</extracomment>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Progression dans la leçon</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Leçon terminée !</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <extracomment>ui/table/teacher/lesson_card.py</extracomment>
        <translation>Ce n’est pas ça. Réessayez.</translation>
    </message>
    <message>
        <source>Learn Table Mahjong</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Apprendre le Mahjong à table</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Commencer la &amp;leçon</translation>
    </message>
    <message>
        <source>Drills</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Endless questions, each with its answer explained.</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Des questions sans fin, aux réponses expliquées.</translation>
    </message>
    <message>
        <source>From the beginning</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>{done} sur {all}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <extracomment>ui/table/teacher/school.py</extracomment>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Average place</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Rang moyen</translation>
    </message>
    <message>
        <source>Wins given away</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Victoires offertes</translation>
    </message>
    <message>
        <source>Any opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Tous les adversaires</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Niveaux mêlés</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Humains</translation>
    </message>
    <message>
        <source>Opponents</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>Adversaires</translation>
    </message>
    <message numerus="yes">
        <source>{n} games</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>{n} partie</numerusform>
            <numerusform>{n} parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} still being weighed…</source>
        <extracomment>ui/table/teacher/skill.py</extracomment>
        <translation>
            <numerusform>Encore {n} en cours d’examen…</numerusform>
            <numerusform>Encore {n} en cours d’examen…</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach found nothing to improve.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Le coach n’a rien trouvé à améliorer.</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Votre choix – {move}</translation>
    </message>
    <message>
        <source>The coach's choice: {hint}</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Choix du coach – {hint}</translation>
    </message>
    <message numerus="yes">
        <source>{n} deposits</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>
            <numerusform>{n} mise</numerusform>
            <numerusform>{n} mises</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} is to play.</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>{seat} doit jouer.</translation>
    </message>
    <message>
        <source>Touch a tile to see what would help without it</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Touchez une tuile pour voir ce qui aiderait sans elle</translation>
    </message>
    <message>
        <source>Indicators</source>
        <extracomment>ui/table/together/portrayal.py</extracomment>
        <translation>Indicateurs</translation>
    </message>
    <message>
        <source>{call}: {tiles}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>{call} : {tiles}</translation>
    </message>
    <message>
        <source>Draw from the wall</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Piocher dans le mur</translation>
    </message>
    <message>
        <source>Declare riichi and discard {face}</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Annoncer riichi et écarter : {face}</translation>
    </message>
    <message>
        <source>That plays for “{aim}”, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Cela vise « {aim} », qui rapporte {score} ou plus en cas de victoire.</translation>
    </message>
    <message>
        <source>You could win now, but “{aim}” is near, and a win with it scores {score} or more.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Vous pourriez gagner maintenant, mais vous approchez de « {aim} », qui rapporte {score} ou plus.</translation>
    </message>
    <message numerus="yes">
        <source>That is the quickest way: {n} unseen tiles would then bring you nearer to a win.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>C’est le plus rapide : {n} tuile non vue vous rapprocherait alors du mahjong.</numerusform>
            <numerusform>C’est le plus rapide : {n} tuiles non vues vous rapprocheraient alors du mahjong.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another move is quicker, but on balance this one does slightly better.</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>Un autre coup est plus rapide, mais celui-ci est un peu meilleur dans l’ensemble.</translation>
    </message>
    <message>
        <source>Ready, but not worth enough</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>En attente, mais vaut trop peu</translation>
    </message>
    <message>
        <source>Ready for a self-draw only</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>En attente, à la pioche seulement</translation>
    </message>
    <message numerus="yes">
        <source>A step back: {n} tiles from a win</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>
            <numerusform>Un pas en arrière : à {n} tuile du mahjong</numerusform>
            <numerusform>Un pas en arrière : à {n} tuiles du mahjong</numerusform>
        </translation>
    </message>
    <message>
        <source>it takes an extra draw to get back to where you are</source>
        <extracomment>ui/table/words/advice.py</extracomment>
        <translation>il faut une pioche de plus pour en revenir là</translation>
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
            <numerusform>reste {n}</numerusform>
            <numerusform>reste {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>The wall has run out, and nobody scores.</source>
        <extracomment>games/table/results.py</extracomment>
        <translation>Le mur est épuisé, et personne ne marque.</translation>
    </message>
    <message>
        <source>{seat} wins the hand</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gagne la manche</translation>
    </message>
    <message>
        <source>You win the hand!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous gagnez la manche !</translation>
    </message>
    <message>
        <source>With {face}, drawn from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Tuile gagnante : {face}, piochée au mur.</translation>
    </message>
    <message>
        <source>With {face}, taken from {seat}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} fournit la tuile gagnante : {face}.</translation>
    </message>
    <message>
        <source>With {face}, taken from you.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous fournissez la tuile gagnante : {face}.</translation>
    </message>
    <message>
        <source>Each loser owes {total}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Chaque perdant doit {total} : {gain} en tout.</translation>
    </message>
    <message>
        <source>The dealer is paid double, so each loser owes {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Le donneur reçoit le double, donc chaque perdant doit {double} : {gain} en tout.</translation>
    </message>
    <message>
        <source>Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Chaque perdant doit {total}, mais le donneur doit le double, {double} : {gain} en tout.</translation>
    </message>
    <message>
        <source>Whoever gave the winning tile pays it all.</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Qui a donné la tuile gagnante paie tout.</translation>
    </message>
    <message>
        <source>You deal next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous distribuez la prochaine manche.</translation>
    </message>
    <message>
        <source>{seat} deals next.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} distribue la prochaine manche.</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>ui/table/home.py</extracomment>
        <translation>Score : {score}</translation>
    </message>
    <message>
        <source>concealed</source>
        <comment>a kong</comment>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>caché</translation>
    </message>
    <message>
        <source>from you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de vous</translation>
    </message>
    <message>
        <source>from {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>de {seat}</translation>
    </message>
    <message>
        <source>discarded by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>tuile écartée par vous</translation>
    </message>
    <message>
        <source>discarded by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>tuile écartée par {seat}</translation>
    </message>
    <message>
        <source>straight from the draw</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>aussitôt piochée</translation>
    </message>
    <message>
        <source>declaring riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>en annonçant riichi</translation>
    </message>
    <message>
        <source>taken by you</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>prise par vous</translation>
    </message>
    <message>
        <source>taken by {seat}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>prise par {seat}</translation>
    </message>
    <message numerus="yes">
        <source>{n} concealed tiles</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>{n} tuile cachée</numerusform>
            <numerusform>{n} tuiles cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>Has declared riichi</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>A annoncé riichi</translation>
    </message>
    <message>
        <source>Bonus tiles: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Tuiles bonus : {tiles}</translation>
    </message>
    <message>
        <source>Discards: {tiles}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Écarts : {tiles}</translation>
    </message>
    <message numerus="yes">
        <source>{n} tiles left in the wall</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>
            <numerusform>Il reste {n} tuile dans le mur</numerusform>
            <numerusform>Il reste {n} tuiles dans le mur</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <extracomment>ui/table/words/summaries.py</extracomment>
        <translation>Dés : {dice}</translation>
    </message>
    <message>
        <source>New Table Game</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Nouvelle partie à table</translation>
    </message>
    <message>
        <source>All &amp;options</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Toutes les &amp;options</translation>
    </message>
    <message>
        <source>Another seed</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>Autre graine</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <extracomment>ui/table/dialogs/new_game.py</extracomment>
        <translation>&amp;Joueurs :</translation>
    </message>
    <message>
        <source>{seat}:</source>
        <extracomment>ui/table/pad/seating.py</extracomment>
        <translation>{seat} :</translation>
    </message>
    <message>
        <source>One hand of a few minutes, for two to six players. The best place to start.</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Une manche de quelques minutes, de deux à six joueurs. Idéal pour commencer.</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>La partie</translation>
    </message>
    <message numerus="yes">
        <source>{n} wind rounds</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>
            <numerusform>{n} tour de vent</numerusform>
            <numerusform>{n} tours de vent</numerusform>
        </translation>
    </message>
    <message>
        <source>Length:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Durée :</translation>
    </message>
    <message>
        <source>A number of hands</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Un nombre de manches</translation>
    </message>
    <message>
        <source>Hands:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Manches :</translation>
    </message>
    <message>
        <source>Whoever throws the highest die</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Le plus fort au dé</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>First dealer:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Premier donneur :</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>After winning</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>S’il gagne</translation>
    </message>
    <message>
        <source>After winning, or a drawn hand</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>S’il gagne ou si la manche est nulle</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>The dealer stays:</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Le donneur reste :</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a heading over options</comment>
        <extracomment>games/table/options.py</extracomment>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Flowers and seasons as bonus tiles</source>
        <extracomment>games/table/rules/club.py</extracomment>
        <translation>Fleurs et saisons en tuiles bonus</translation>
    </message>
    <message>
        <source>Not shown</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Non montrée</translation>
    </message>
    <message>
        <source>One throw of the dice</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un lancer de dés</translation>
    </message>
    <message>
        <source>Two throws, with loose tiles</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Deux lancers, tuiles détachées</translation>
    </message>
    <message>
        <source>Breaking the wall:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Ouverture du mur :</translation>
    </message>
    <message>
        <source>Tiles never drawn:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Tuiles jamais piochées :</translation>
    </message>
    <message>
        <source>Discards lie in one shared row</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Les écarts forment une rangée commune</translation>
    </message>
    <message>
        <source>The next player may pick up any discard</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Le joueur suivant peut ramasser tout écart</translation>
    </message>
    <message>
        <source>Four alike must be laid down</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Quatre tuiles identiques doivent être posées</translation>
    </message>
    <message>
        <source>A concealed kong can be robbed</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong caché peut être volé</translation>
    </message>
    <message>
        <source>One tile</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Une tuile</translation>
    </message>
    <message>
        <source>The middle two</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Les deux du milieu</translation>
    </message>
    <message>
        <source>A concealed kong shows:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong caché montre :</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>games/table/options.py</extracomment>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Seat and round winds score</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Vent du joueur et vent dominant comptent</translation>
    </message>
    <message>
        <source>A kong scores as a pung</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Un kong compte comme un pung</translation>
    </message>
    <message numerus="yes">
        <source>{n} doubles</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>
            <numerusform>{n} double</numerusform>
            <numerusform>{n} doubles</numerusform>
        </translation>
    </message>
    <message>
        <source>Three concealed triplets:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Trois brelans cachés :</translation>
    </message>
    <message>
        <source>Limit:</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Limite :</translation>
    </message>
    <message>
        <source>Nobody: the winner adds the total</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Personne : le gagnant marque</translation>
    </message>
    <message>
        <source>All the others</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>The discarder, for all</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Qui a écarté, pour tous</translation>
    </message>
    <message>
        <source>Who pays:</source>
        <extracomment>games/table/rules/house/ruleset.py</extracomment>
        <translation>Qui paie :</translation>
    </message>
    <message>
        <source>The dealer pays and receives double</source>
        <extracomment>games/table/rules/classical.py</extracomment>
        <translation>Le donneur paie et reçoit le double</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Étape {step} sur {steps}</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Graine {seed}</translation>
    </message>
    <message>
        <source>The hand is complete, but worth too little to win with.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La main est complète, mais vaut trop peu pour gagner.</translation>
    </message>
    <message>
        <source>Winners: {seats}</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Gagnants : {seats}</translation>
    </message>
    <message>
        <source>Best hand</source>
        <extracomment>ui/table/overview.py</extracomment>
        <translation>Meilleure main</translation>
    </message>
    <message>
        <source>Next hand</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Final placings</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <extracomment>ui/table/teacher/desk.py</extracomment>
        <translation>Jouer une vraie partie</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/stage.py</extracomment>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>You can win now! Choose Mahjong, or repeat your move to give up the win.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Vous pouvez gagner ! Choisissez Mahjong, ou refaites votre coup pour y renoncer.</translation>
    </message>
    <message>
        <source>{face} raised. Choose it again to discard it.</source>
        <extracomment>ui/table/scene/playable.py</extracomment>
        <translation>Tuile levée : {face}. Choisissez-la de nouveau pour l’écarter.</translation>
    </message>
    <message>
        <source>Point at a tile to see what would help without it</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Pointez une tuile pour voir ce qui aiderait sans elle</translation>
    </message>
    <message>
        <source>Without {face}: {useful}</source>
        <extracomment>ui/table/scene/guide.py</extracomment>
        <translation>Sans {face} : {useful}</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>of a game</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Manche</translation>
    </message>
    <message>
        <source>You chose</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>The points given up on average, judged on what you could see</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Les points perdus en moyenne, d’après ce que vous pouviez voir</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Vos décisions les plus coûteuses</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Examen de vos décisions…</translation>
    </message>
    <message>
        <source>The expert finds nothing to improve in this hand.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>L’expert ne trouve rien à améliorer dans cette manche.</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Les tuiles sont distribuées.</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Mieux – {move}</translation>
    </message>
    <message>
        <source>You chose: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Votre choix – {move}.</translation>
    </message>
    <message>
        <source>A sound choice: {move}.</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Bon choix – {move}.</translation>
    </message>
    <message>
        <source>{face}, just drawn</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, tuile tout juste piochée</translation>
    </message>
    <message>
        <source>{face}, tile {place} of {count}</source>
        <extracomment>ui/table/scene/table.py</extracomment>
        <translation>{face}, tuile {place} sur {count}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>Melded pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung mineur exposé</translation>
    </message>
    <message>
        <source>Concealed pung of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung mineur caché</translation>
    </message>
    <message>
        <source>Melded pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung majeur exposé</translation>
    </message>
    <message>
        <source>Concealed pung of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pung majeur caché</translation>
    </message>
    <message>
        <source>Melded kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong mineur exposé</translation>
    </message>
    <message>
        <source>Concealed kong of simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong mineur caché</translation>
    </message>
    <message>
        <source>Melded kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong majeur exposé</translation>
    </message>
    <message>
        <source>Concealed kong of majors</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Kong majeur caché</translation>
    </message>
    <message>
        <source>Pair of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Paire de dragons</translation>
    </message>
    <message>
        <source>Pair of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Paire du vent du joueur</translation>
    </message>
    <message>
        <source>Pair of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Paire du vent dominant</translation>
    </message>
    <message>
        <source>Self-drawn winning tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tuile gagnante piochée</translation>
    </message>
    <message>
        <source>One chance</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Attente unique</translation>
    </message>
    <message>
        <source>Concealed hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Main cachée</translation>
    </message>
    <message>
        <source>Bonus tile</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tuile bonus</translation>
    </message>
    <message>
        <source>Triplet of dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Brelan de dragons</translation>
    </message>
    <message>
        <source>Triplet of the seat wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Brelan du vent du joueur</translation>
    </message>
    <message>
        <source>Triplet of the round wind</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Brelan du vent dominant</translation>
    </message>
    <message>
        <source>Little three dragons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trois petits dragons</translation>
    </message>
    <message>
        <source>Four triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatre brelans</translation>
    </message>
    <message>
        <source>Three concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trois brelans cachés</translation>
    </message>
    <message>
        <source>Out on the last tile of the wall</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sur la dernière tuile du mur</translation>
    </message>
    <message>
        <source>Out on the last discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sur le dernier écart</translation>
    </message>
    <message>
        <source>Out by robbing a kong</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Vol d’un kong</translation>
    </message>
    <message>
        <source>Out on a kong's replacement</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sur le remplacement d’un kong</translation>
    </message>
    <message>
        <source>Straight from 1 to 9</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Grande suite de 1 à 9</translation>
    </message>
    <message>
        <source>Exactly 20 points</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Exactement 20 points</translation>
    </message>
    <message>
        <source>All simples</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tout en mineures</translation>
    </message>
    <message>
        <source>A major in every group</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Une majeure par groupe</translation>
    </message>
    <message>
        <source>One suit with honours</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Une famille et des honneurs</translation>
    </message>
    <message>
        <source>One suit only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Main pure</translation>
    </message>
    <message>
        <source>Own flower and season</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Fleur et saison du joueur</translation>
    </message>
    <message>
        <source>All four flowers</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les quatre fleurs</translation>
    </message>
    <message>
        <source>All four seasons</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les quatre saisons</translation>
    </message>
    <message>
        <source>Four concealed triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatre brelans cachés</translation>
    </message>
    <message>
        <source>Honours only</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tout en honneurs</translation>
    </message>
    <message>
        <source>Three dragon triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Trois grands dragons</translation>
    </message>
    <message>
        <source>Four wind triplets</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Quatre grands vents</translation>
    </message>
    <message>
        <source>Only 1s and 9s</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Tout en 1 et 9</translation>
    </message>
    <message>
        <source>The dealer's dealt hand</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Main initiale du donneur</translation>
    </message>
    <message>
        <source>Out on the dealer's first discard</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sur le premier écart du donneur</translation>
    </message>
    <message>
        <source>Out on the first draw</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Sur la première pioche</translation>
    </message>
    <message>
        <source>Thirteen orphans</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Treize orphelins</translation>
    </message>
    <message>
        <source>Majors are 1s, 9s, winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les majeures sont les 1, les 9, les vents et les dragons.</translation>
    </message>
    <message>
        <source>Simples are the 2s to 8s.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les mineures vont du 2 au 8.</translation>
    </message>
    <message>
        <source>The wind on your badge; the dealer is East.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Le vent de votre insigne ; le donneur est Est.</translation>
    </message>
    <message>
        <source>The wind that names the round.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Le vent qui donne son nom au tour.</translation>
    </message>
    <message>
        <source>A win before anybody has claimed a set or declared a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gagner avant que quiconque ait réclamé une combinaison ou déclaré un kong.</translation>
    </message>
    <message>
        <source>For any complete hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Pour toute main complète.</translation>
    </message>
    <message>
        <source>It came from the wall, not from another player.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Elle vient du mur, et non d’un autre joueur.</translation>
    </message>
    <message>
        <source>Only one kind of tile could finish the hand.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Une seule sorte de tuile pouvait compléter la main.</translation>
    </message>
    <message>
        <source>Nothing was claimed before the winning tile.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Rien n’a été réclamé avant la tuile gagnante.</translation>
    </message>
    <message>
        <source>Each flower or season.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Chaque fleur ou saison.</translation>
    </message>
    <message>
        <source>A triplet is a pung or a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un brelan est un pung ou un kong.</translation>
    </message>
    <message>
        <source>Triplets of two dragons, and a pair of the third.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Des brelans de deux dragons, et une paire du troisième.</translation>
    </message>
    <message>
        <source>Pungs and kongs only, with no chow.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Rien que des pungs et des kongs, sans chow.</translation>
    </message>
    <message>
        <source>Pungs or kongs made without a claimed tile.</source>
        <extracomment>games/table/rules/chinese_official/low_fan.py</extracomment>
        <translation>Des pungs ou des kongs formés sans tuile réclamée.</translation>
    </message>
    <message>
        <source>Won with the tile that another player was making a kong with.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gagner avec la tuile dont un autre joueur faisait un kong.</translation>
    </message>
    <message>
        <source>Won with the tile drawn after a kong.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Gagner avec la tuile piochée après un kong.</translation>
    </message>
    <message>
        <source>The chows 123, 456 and 789 of one suit.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les chows 123, 456 et 789 d’une même famille.</translation>
    </message>
    <message>
        <source>No points but those for winning, bonus tiles aside.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Aucun autre point que ceux du mahjong, tuiles bonus mises à part.</translation>
    </message>
    <message>
        <source>No 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Ni 1, ni 9, ni vent, ni dragon.</translation>
    </message>
    <message>
        <source>Each set and the pair has a 1, 9, wind or dragon.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Chaque combinaison et la paire ont un 1, un 9, un vent ou un dragon.</translation>
    </message>
    <message>
        <source>Honours are the winds and dragons.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Les honneurs sont les vents et les dragons.</translation>
    </message>
    <message>
        <source>The first of each belongs to East, the second to South, and so on.</source>
        <extracomment>games/table/rules/hong_kong.py</extracomment>
        <translation>La première de chaque série revient à Est, la deuxième à Sud, et ainsi de suite.</translation>
    </message>
    <message>
        <source>One of each 1, 9, wind and dragon, and a second of any of them.</source>
        <extracomment>games/table/rules/house/patterns.py</extracomment>
        <translation>Un exemplaire de chaque 1, 9, vent et dragon, et l’un d’eux en double.</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Limite</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/table/lessons/playing_well.py</extracomment>
        <translation>
            <numerusform>{n} point</numerusform>
            <numerusform>{n} points</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit hand</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Main limite</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>games/table/rulebook.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>{points} points times {factor}, held to the limit</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} points fois {factor}, ramenés à la limite</translation>
    </message>
    <message>
        <source>{points} points times {factor}</source>
        <extracomment>games/table/rules/house/doubling.py</extracomment>
        <translation>{points} points fois {factor}</translation>
    </message>
    <message>
        <source>Standings</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>Classement</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, pick it up, or draw from the wall.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} écarte : {face}. Réclamez la tuile, ramassez-la ou piochez.</translation>
    </message>
    <message>
        <source>{seat} discards {face}. Claim it, or pass.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} écarte : {face}. Réclamez la tuile ou passez.</translation>
    </message>
    <message>
        <source>Your turn. You may declare riichi, or just discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>À vous. Annoncez riichi, ou écartez simplement.</translation>
    </message>
    <message>
        <source>Your turn. You may call this hand off, or play on with a discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>À vous. Annulez cette manche, ou écartez pour continuer.</translation>
    </message>
    <message>
        <source>Your turn. Choose a tile to discard.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>À vous. Choisissez une tuile à écarter.</translation>
    </message>
    <message>
        <source>First answer the tile on offer, with one of the buttons.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Répondez d’abord pour la tuile proposée, avec l’un des boutons.</translation>
    </message>
    <message>
        <source>Ready: {seats}.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>En attente : {seats}.</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous gagnez la partie !</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Vous partagez la première place !</translation>
    </message>
    <message>
        <source>{seat} wins the game</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} gagne la partie</translation>
    </message>
    <message>
        <source>The game ends in a tie</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>La partie se termine à égalité</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of {n} hands.</source>
        <extracomment>ui/table/dialogs/sheet.py</extracomment>
        <translation>
            <numerusform>Manches gagnées : {won} sur {n}.</numerusform>
            <numerusform>Manches gagnées : {won} sur {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} gets the tile: a pung or a kong comes first.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>{seat} obtient la tuile : le pung et le kong sont prioritaires.</translation>
    </message>
    <message>
        <source>Another player wins on the same tile, and is earlier in turn.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Un autre joueur gagne sur la même tuile, et son tour vient avant le vôtre.</translation>
    </message>
    <message>
        <source>Another player wins on that tile, which comes before your claim.</source>
        <extracomment>ui/table/words/narration.py</extracomment>
        <translation>Un autre joueur gagne sur cette tuile, ce qui prime sur votre annonce.</translation>
    </message>
    <message>
        <source>Chart of the scores after each hand</source>
        <extracomment>ui/table/dialogs/standings.py</extracomment>
        <translation>Graphique des scores après chaque manche</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Four rounds</source>
        <extracomment>games/table/rules/house/presets.py</extracomment>
        <translation>Quatre tours</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>
            <numerusform>{n} joueur</numerusform>
            <numerusform>{n} joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>own options</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>options modifiées</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>East</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>North</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Tour d’Est</translation>
    </message>
    <message>
        <source>South round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Tour du Sud</translation>
    </message>
    <message>
        <source>West round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Tour d’Ouest</translation>
    </message>
    <message>
        <source>North round</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Tour du Nord</translation>
    </message>
    <message>
        <source>Hand {number} of {count}</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Manche {number} sur {count}</translation>
    </message>
    <message>
        <source>Hand {number}</source>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>a seat</comment>
        <extracomment>ui/table/dialogs/review.py</extracomment>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Call the hand off</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Annuler la manche</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>a button</comment>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Écarter</translation>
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
        <translation>Gauche, Droite</translation>
    </message>
    <message>
        <source>Move along your hand, or among the claims on offer</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Parcourir votre main ou les annonces proposées</translation>
    </message>
    <message>
        <source>Raise a tile, and discard a raised one; or make the claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Lever une tuile, écarter une tuile levée ou faire l’annonce</translation>
    </message>
    <message>
        <source>Declare a win</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Annoncer Mahjong</translation>
    </message>
    <message>
        <source>Declare or claim a kong</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Déclarer ou réclamer un kong</translation>
    </message>
    <message>
        <source>Claim a pung</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Réclamer un pung</translation>
    </message>
    <message>
        <source>Claim a chow</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Réclamer un chow</translation>
    </message>
    <message>
        <source>Choose among several chows or kongs</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Choisir parmi plusieurs chows ou kongs</translation>
    </message>
    <message>
        <source>Pick up the discard, where the rules allow it</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Ramasser l’écart, si les règles le permettent</translation>
    </message>
    <message>
        <source>Pass: make no claim</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Passer : ne rien réclamer</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Haut, Bas</translation>
    </message>
    <message>
        <source>Have a screen reader read out each seat in turn</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Faire lire chaque place tour à tour par le lecteur d’écran</translation>
    </message>
    <message>
        <source>Right-click</source>
        <extracomment>ui/table/words/names.py</extracomment>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>ui/connect/arcade/mode.py</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Teach me</source>
        <extracomment>ui/table/entry.py</extracomment>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Comment jouer</translation>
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
        <translation>{rank} de Caractères</translation>
    </message>
    <message>
        <source>{rank} of Circles</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Cercles</translation>
    </message>
    <message>
        <source>{rank} of Bamboo</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{rank} de Bambous</translation>
    </message>
    <message>
        <source>East wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vent d’Est</translation>
    </message>
    <message>
        <source>South wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vent du Sud</translation>
    </message>
    <message>
        <source>West wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vent d’Ouest</translation>
    </message>
    <message>
        <source>North wind</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vent du Nord</translation>
    </message>
    <message>
        <source>White dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragon blanc</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragon vert</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Dragon rouge</translation>
    </message>
    <message>
        <source>Plum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Fleur de prunier</translation>
    </message>
    <message>
        <source>Orchid flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Orchidée</translation>
    </message>
    <message>
        <source>Chrysanthemum flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Chrysanthème</translation>
    </message>
    <message>
        <source>Bamboo flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Fleur de bambou</translation>
    </message>
    <message>
        <source>Spring season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Printemps</translation>
    </message>
    <message>
        <source>Summer season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Été</translation>
    </message>
    <message>
        <source>Autumn season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Automne</translation>
    </message>
    <message>
        <source>Winter season</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Leaf</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Lantern</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Éventail</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>ui/connect/names.py</extracomment>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>ui/kit/words.py</extracomment>
        <translation>{number} %</translation>
    </message>
</context>
</TS>
