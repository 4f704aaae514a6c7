; Inno Setup's recipe. The build defines Version, and Frozen as the folder of the frozen app.
#define Window "chalkproof-window.exe"

[Setup]
AppId=Chalkproof
AppName=Chalkproof
AppVersion={#Version}
DefaultDirName={autopf}\Chalkproof
DisableProgramGroupPage=yes
; A teacher is seldom the administrator of a school's computer.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
UninstallDisplayIcon={app}\{#Window}
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: desktopicon; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not mix with the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Chalkproof"; Filename: "{app}\{#Window}"
Name: "{autodesktop}\Chalkproof"; Filename: "{app}\{#Window}"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.chalkproof"; ValueType: string; ValueData: "Chalkproof.Problem"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Chalkproof.Problem"; ValueType: string; ValueData: "Chalkproof problem"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Chalkproof.Problem\DefaultIcon"; ValueType: string; ValueData: "{app}\{#Window},0"
Root: HKA; Subkey: "Software\Classes\Chalkproof.Problem\shell\open\command"; ValueType: string; ValueData: """{app}\{#Window}"" ""%1"""

[Run]
Filename: "{app}\{#Window}"; Description: "{cm:LaunchProgram,Chalkproof}"; Flags: nowait postinstall skipifsilent
