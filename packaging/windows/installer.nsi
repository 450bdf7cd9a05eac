; Installs for the current user alone, so it needs no administrator.
; packaging/installers/windows.py defines the names in capitals that are not defined here.

!ifdef SIXTY_FOUR_BIT ; for a Wine without 32-bit support; NSIS for Windows comes with the 32-bit parts only
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\mahjongconnect.exe"
!define CONSOLE_PROGRAM "$INSTDIR\mahjongconnect.com"
!define FILE_TYPE "MahjongConnect.Game"
!define CLASSES "Software\Classes"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\mahjongconnect.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MahjongConnect"
!define FAILED 2

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${AUTHORS}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ROOT}\resources\icons\app.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ROOT}\packaging\windows\side.bmp" ; the icon on the table's green
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${ROOT}\packaging\windows\languages.nsh"

; Windows will not let a running program be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseTheGame)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${FAILED}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what we installed: the player may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${CONSOLE_PROGRAM}"
  ${If} ${FileExists} "$INSTDIR\_internal\mahjongconnect\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  RMDir /r "$INSTDIR\${NAME} licences"
  Delete "${PROGRAM}"
  Delete "${CONSOLE_PROGRAM}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(WindowsTooOld)" /SD IDOK
    SetErrorLevel ${FAILED}
    Quit
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR\_internal"
  File /r "${FROZEN}\_internal\*"
  SetOutPath "$INSTDIR\${NAME} licences"
  File "${ROOT}\resources\licenses\*"
  SetOutPath "$INSTDIR"
  File "${FROZEN}\mahjongconnect.exe"
  File /oname=mahjongconnect.com "${FROZEN}\mahjongconnect-console.exe"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${APP_PATH_KEY}" "" "${PROGRAM}"
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "Content Type" "${MIME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Games, statistics and settings are in $LOCALAPPDATA\mahjongconnect, and stay.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${APP_PATH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
