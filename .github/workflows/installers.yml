name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The app runs on no older C library than the one it was built on.
    container:
      image: debian:12
      options: --privileged # The trial mounts and enters roots of its own.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: installers/build.sh
      - run: installers/linux/trial.sh /tmp/trial
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: installers\build.ps1
      - name: Install it, and solve a picture
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $app = "$env:RUNNER_TEMP\Chalkproof"
          Start-Process -Wait (Get-Item dist\*.exe).FullName "/VERYSILENT /SUPPRESSMSGBOXES /CURRENTUSER /DIR=$app"
          & "$app\chalkproof.exe" doctor
          & "$app\chalkproof.exe" solve resources\samples\triangle.png --format "pdf,docx" --out $env:RUNNER_TEMP
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 120 # OpenCV is compiled here.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: installers/build.sh
      - name: Open the disk image, and solve a picture
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          app=$RUNNER_TEMP/image/Chalkproof.app/Contents/MacOS
          "$app/chalkproof" doctor
          "$app/chalkproof" solve resources/samples/triangle.png --format pdf,docx --out "$RUNNER_TEMP"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
          if-no-files-found: error
