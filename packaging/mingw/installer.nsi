; Installs for one user, so it needs no administrator. product.sh defines VERSION, FILES, REMOVALS and INSTALLER.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Adjutant"
!define BATTLE_TYPE "Adjutant.Battle"

Name "Adjutant"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Adjutant"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Adjutant ${VERSION}"

!define MUI_ICON "../../app/windows/adjutant.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\adjutant.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(BattlesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString BattlesStay ${LANG_ENGLISH} "Adjutant will be removed. Your battles and armies stay where they are."
LangString BattlesStay ${LANG_FRENCH} "Adjutant va être désinstallé. Vos batailles et vos armées restent en place."
LangString StillOpen ${LANG_ENGLISH} "Adjutant is still open. Close it, and try again. Your battle is saved."
LangString StillOpen ${LANG_FRENCH} "Adjutant est encore ouvert. Fermez-le, puis réessayez. Votre bataille est enregistrée."
LangString Battle ${LANG_ENGLISH} "Adjutant battle"
LangString Battle ${LANG_FRENCH} "Bataille Adjutant"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Adjutant"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Adjutant setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A program that is running cannot be opened for writing, and half of its files would be left.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed adjutant.exe
    !insertmacro WaitUntilClosed adjutant-cli.exe
    ; Only the old version knows which files were its own. Another program's uninstaller is never run.
    ${If} ${FileExists} "$INSTDIR\uninstall-adjutant.exe"
        ExecWait '"$INSTDIR\uninstall-adjutant.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-adjutant.exe"
    CreateShortcut "$SMPROGRAMS\Adjutant.lnk" "$INSTDIR\adjutant.exe"
    CreateShortcut "$SMPROGRAMS\Adjutant manual.lnk" "$INSTDIR\manual\README.html"

    WriteRegStr HKCU "Software\Classes\.adjutant" "" "${BATTLE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${BATTLE_TYPE}" "" "$(Battle)"
    WriteRegStr HKCU "Software\Classes\${BATTLE_TYPE}\DefaultIcon" "" "$INSTDIR\adjutant.exe,0"
    WriteRegStr HKCU "Software\Classes\${BATTLE_TYPE}\shell\open\command" "" '"$INSTDIR\adjutant.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Adjutant"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\adjutant.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "Adjutant"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-adjutant.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-adjutant.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed adjutant.exe
    !insertmacro WaitUntilClosed adjutant-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-adjutant.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Adjutant.lnk"
    Delete "$SMPROGRAMS\Adjutant manual.lnk"
    ReadRegStr $0 HKCU "Software\Classes\.adjutant" ""
    ${If} $0 == "${BATTLE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.adjutant"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${BATTLE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
