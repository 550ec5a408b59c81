packages:
  - packages/*
  - shared/*

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  esbuild: false
  koffi: true
  node: true
  node-pty: true
  protobufjs: false

# DSH 0.1.0-rc.8 accepts newer Cordis releases but dies on them at start-up.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
  '@deepseek-ai/cosmokit': 1.8.2
  '@deepseek-ai/schemastery': 3.18.1

catalog:
  '@types/react': ^18.3.33
  '@types/react-dom': ^18.3.7
  commander: ^15.1.0
  fast-check: ^5.0.1
  playwright-core: ^1.66.1
  react: 18.3.1
  react-dom: 18.3.1
  tsup: 9.0.0
  zod: ^4.6.7
