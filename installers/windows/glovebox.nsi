; build.sh fills the folder STAGED, and gives it with VERSION and OUTPUT.

Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Glovebox"

Name "Glovebox ${VERSION} (preview)"
OutFile "${OUTPUT}"
SetCompressor /SOLID lzma
; AppContainers can read Program Files, and users cannot change it. So the folder is not a choice.
InstallDir "$PROGRAMFILES64\Glovebox"
RequestExecutionLevel admin

!define MUI_ICON "..\..\resources\icons\glovebox.ico"
!define MUI_WELCOMEPAGE_TEXT "Glovebox for Windows is a preview. It tries its sandbox on this computer before \
    each run, and refuses the run unless files and the network are shown to be isolated."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_LICENSE "..\..\LICENSE"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Servers that Glovebox protects will no longer start. To have them as they were, \
    cancel, and choose Restore on its Clients page first. Your tools and their data stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody replace or remove a program that is running, and half of Glovebox must not be left.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Glovebox is running. Quit it, and the clients that use its tools." \
            /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro RequireClosed glovebox.exe
    !insertmacro RequireClosed glovebox-gui.exe
    SetShellVarContext all
    SetOutPath "$INSTDIR"
    File /r "${STAGED}\*"
    CreateShortcut "$SMPROGRAMS\Glovebox.lnk" "$INSTDIR\bin\glovebox-gui.exe"
    File /oname=LICENSE.txt "..\..\LICENSE"
    File "..\..\docs\platforms.md"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "Glovebox (preview)"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${UNINSTALL_KEY}" Publisher "Glovebox maintainers"
    WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\bin\glovebox-gui.exe"
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The administrator's policy.json stays, and its folder with it.
Section Uninstall
    !insertmacro RequireClosed glovebox.exe
    !insertmacro RequireClosed glovebox-gui.exe
    SetShellVarContext all
    Delete "$SMPROGRAMS\Glovebox.lnk"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\platforms.md"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\share"
    RMDir "$INSTDIR"
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
SectionEnd
