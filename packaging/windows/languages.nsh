; The installer follows the language of Windows. The translations are model-made.

!insertmacro MUI_LANGUAGE English
LangString SavedGame 0 "${NAME} saved game"
LangString CloseTheGame 0 "${NAME} is running. Close it, then choose Retry."
LangString DataIsKept 0 "${NAME} will be removed. Your games, statistics and settings are kept."
LangString WindowsTooOld 0 "${NAME} needs 64-bit Windows 10 or later."

!insertmacro MUI_LANGUAGE German
LangString SavedGame 0 "${NAME}-Spielstand"
LangString CloseTheGame 0 "${NAME} läuft noch. Schließen Sie das Spiel und wählen Sie dann „Wiederholen“."
LangString DataIsKept 0 "${NAME} wird entfernt. Ihre Spiele, Statistiken und Einstellungen bleiben erhalten."
LangString WindowsTooOld 0 "${NAME} benötigt Windows 10 oder neuer (64 Bit)."

!insertmacro MUI_LANGUAGE Spanish
LangString SavedGame 0 "Partida guardada de ${NAME}"
LangString CloseTheGame 0 "${NAME} está abierto. Ciérrelo y elija Reintentar."
LangString DataIsKept 0 "Se desinstalará ${NAME}. Sus partidas, estadísticas y preferencias se conservan."
LangString WindowsTooOld 0 "${NAME} necesita Windows 10 o posterior de 64 bits."

!insertmacro MUI_LANGUAGE French
LangString SavedGame 0 "Partie enregistrée de ${NAME}"
LangString CloseTheGame 0 "${NAME} est ouvert. Fermez-le, puis réessayez."
LangString DataIsKept 0 "${NAME} va être désinstallé. Vos parties, statistiques et préférences sont conservées."
LangString WindowsTooOld 0 "${NAME} nécessite Windows 10 ou ultérieur, en 64 bits."

!insertmacro MUI_LANGUAGE SimpChinese
LangString SavedGame 0 "${NAME} 存档"
LangString CloseTheGame 0 "${NAME} 正在运行。请先关闭游戏，然后选择“重试”。"
LangString DataIsKept 0 "即将卸载 ${NAME}。您的对局、统计和设置都会保留。"
LangString WindowsTooOld 0 "${NAME} 需要 64 位 Windows 10 或更高版本。"
