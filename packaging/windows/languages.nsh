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

!insertmacro MUI_LANGUAGE Italian
LangString SavedGame 0 "Partita salvata di ${NAME}"
LangString CloseTheGame 0 "${NAME} è in esecuzione. Chiudilo e scegli Riprova."
LangString DataIsKept 0 "${NAME} verrà rimosso. Partite, statistiche e preferenze vengono conservate."
LangString WindowsTooOld 0 "${NAME} richiede Windows 10 o successivo a 64 bit."

!insertmacro MUI_LANGUAGE Japanese
LangString SavedGame 0 "${NAME} のセーブデータ"
LangString CloseTheGame 0 "${NAME} が実行中です。終了してから「再試行」を選んでください。"
LangString DataIsKept 0 "${NAME} を削除します。対局、成績、設定は残ります。"
LangString WindowsTooOld 0 "${NAME} には 64 ビット版の Windows 10 以降が必要です。"

!insertmacro MUI_LANGUAGE PortugueseBR
LangString SavedGame 0 "Partida salva do ${NAME}"
LangString CloseTheGame 0 "O ${NAME} está aberto. Feche-o e escolha Repetir."
LangString DataIsKept 0 "O ${NAME} será removido. Suas partidas, estatísticas e preferências serão mantidas."
LangString WindowsTooOld 0 "O ${NAME} requer o Windows 10 ou posterior, de 64 bits."

!insertmacro MUI_LANGUAGE Russian
LangString SavedGame 0 "Сохранённая игра ${NAME}"
LangString CloseTheGame 0 "Игра ${NAME} запущена. Закройте её и нажмите «Повтор»."
LangString DataIsKept 0 "Игра ${NAME} будет удалена. Партии, статистика и настройки сохранятся."
LangString WindowsTooOld 0 "Для ${NAME} нужна 64-разрядная Windows 10 или новее."

!insertmacro MUI_LANGUAGE TradChinese
LangString SavedGame 0 "${NAME} 存檔"
LangString CloseTheGame 0 "${NAME} 正在執行。請先關閉遊戲，再選擇「重試」。"
LangString DataIsKept 0 "即將解除安裝 ${NAME}。您的牌局、統計和設定都會保留。"
LangString WindowsTooOld 0 "${NAME} 需要 64 位元 Windows 10 或更新版本。"
