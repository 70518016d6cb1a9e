appId: org.secondopinion.app
artifactName: Second-Opinion-${version}-${os}-${arch}.${ext}
icon: assets/icons/icon.png
directories:
  output: release
publish: null

# The package's own `main` is the library.
extraMetadata:
  main: dist/node/main.js
  desktopName: second-opinion.desktop

# Every native module uses Node-API and comes prebuilt. They are installed for one system, so build on the target.
npmRebuild: false

files:
  - dist/{node,preload,renderer}/**
  - assets/**
  - LICENSE
  - "!**/*.map"
  - "!node_modules/@node-llama-cpp/!(*-${arch}|*-${arch}-metal|*-${arch}-vulkan){,/**}"
  - "!node_modules/node-llama-cpp/{llama/gitRelease.bundle,templates/**}"
  - "!node_modules/@photostructure/sqlite/src{,/**}"
  - "!node_modules/exceljs/dist{,/**}"
  # Only its character maps and fonts are used.
  - "!node_modules/pdfjs-dist/{build,legacy,types,web,wasm,image_decoders}{,/**}"
  - "!node_modules/@napi-rs/canvas*{,/**}"

# A native module inside the archive would be copied to a temporary file, which antivirus programs flag.
asarUnpack:
  - "**/*.node"
  - node_modules/@node-llama-cpp/**
  - node_modules/node-llama-cpp/**

electronFuses:
  runAsNode: false
  enableCookieEncryption: false # There are no cookies, and it would ask for the macOS keychain at every first launch.
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  loadBrowserProcessSpecificV8Snapshot: false
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: review
    name: SecondOpinion.Review
    description: Second Opinion review
    mimeType: application/x-second-opinion-review
    role: Editor

win:
  target: [nsis, portable]
nsis:
  # Installs for one user, with no administrator. The association goes into that user's part of the registry.
  oneClick: true
  perMachine: false
  artifactName: Second-Opinion-${version}-setup-${arch}.${ext}
portable:
  # Each launch empties its folder first, so each needs its own. The documentation says `false` for that, but in
  # electron-builder 26 only `true` does it (NsisTarget.js and portable.nsi).
  unpackDirName: true
  artifactName: Second-Opinion-${version}-portable-${arch}.${ext}

mac:
  target: dmg
  category: public.app-category.medical

linux:
  target: AppImage
  category: Science;MedicalSoftware
  synopsis: Judge and review AI answers to medical questions
appImage:
  # Left out, this becomes --no-sandbox. The launcher still adds that itself on a system with no user namespaces.
  executableArgs: []
