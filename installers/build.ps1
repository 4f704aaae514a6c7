# Builds the Windows installer into dist\. Needs Python 3.11 or newer, and Inno Setup 6.3 or newer.
$ErrorActionPreference = "Stop"
Set-Location (Split-Path $PSScriptRoot)

function Invoke-Python($python) {
    & $python @args
    if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
}

$own = "build\venv\Scripts\python.exe"
Invoke-Python python -m venv build\venv
Invoke-Python $own -m pip install --quiet --require-hashes --requirement installers\build.lock
Invoke-Python $own -m pip install --quiet --no-deps --no-build-isolation --editable .
Invoke-Python $own -m installers.freezing
