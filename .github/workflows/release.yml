name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # a trial: builds and checks the installers, and publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # the build needs the glibc it was made on, or a newer one
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build
        env:
          DEB_MAINTAINER: ${{ vars.DEB_MAINTAINER }}
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates lintian python3
          python3 packaging/bootstrap.py package
          lintian --fail-on error,warning dist/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  linux-installed:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: linux
      - name: Install and play
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./*.deb
          xvfb-run --auto-servernum mahjongconnect self-test
          tar -xf ./*.tar.xz
          xvfb-run --auto-servernum ./mahjongconnect-*/mahjongconnect self-test

  windows:
    runs-on: windows-2022 # has NSIS; windows-2025 does not
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Jsign
        if: vars.JSIGN_OPTIONS != ''
        run: choco install jsign --yes --no-progress
      - name: Build, and sign if there is a key
        env:
          JSIGN_OPTIONS: ${{ vars.JSIGN_OPTIONS }}
          JSIGN_STOREPASS: ${{ secrets.JSIGN_STOREPASS }}
          JSIGN_KEYPASS: ${{ secrets.JSIGN_KEYPASS }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
        run: |
          if [ -n "$AZURE_CLIENT_ID" ]; then # Azure's password is a token that lasts an hour
            az login --service-principal --tenant "$AZURE_TENANT_ID" --username "$AZURE_CLIENT_ID" \
              --password="$AZURE_CLIENT_SECRET" --allow-no-subscriptions --output none
            JSIGN_STOREPASS=$(az account get-access-token --resource https://codesigning.azure.net \
              --query accessToken --output tsv | tr -d '\r')
            echo "::add-mask::$JSIGN_STOREPASS"
          fi
          python packaging/bootstrap.py package
      - name: Install and play
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode -ne 0) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Mahjong Connect\mahjongconnect.com" self-test
          exit $LASTEXITCODE
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Build, and sign and notarise if there is a certificate
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          if [ -n "$MACOS_CERTIFICATE" ]; then
            keychain="$RUNNER_TEMP/signing.keychain-db"
            certificate="$RUNNER_TEMP/certificate.p12"
            password=$(uuidgen)
            trap 'rm -f "$certificate"; security delete-keychain "$keychain"' EXIT
            base64 --decode <<<"$MACOS_CERTIFICATE" >"$certificate"
            security create-keychain -p "$password" "$keychain"
            security set-keychain-settings -lut 3600 "$keychain"
            security unlock-keychain -p "$password" "$keychain"
            security import "$certificate" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
            security list-keychains -d user -s "$keychain" login.keychain-db
          fi
          python packaging/bootstrap.py package
      - name: Install and play
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Mahjong Connect.app" "/Applications/Mahjong Connect.app"
          codesign --verify --deep --strict "/Applications/Mahjong Connect.app"
          "/Applications/Mahjong Connect.app/Contents/MacOS/mahjongconnect" self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, linux-installed, windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls "mahjongconnect-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - name: Attach the installers and their checksums to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum mahjongconnect* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --title "Mahjong Connect ${GITHUB_REF_NAME#v}" mahjongconnect* SHA256SUMS
