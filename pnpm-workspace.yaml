packages:
  - packages/*

# Lets `pnpm test` and `pnpm start` work as the first command in a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  "@google/genai": false
  "@swc/core": false
  esbuild: false
  node-llama-cpp: false
  protobufjs: false

# Gigabytes of GPU builds that neither the tests nor the default local models need.
overrides:
  "@node-llama-cpp/linux-x64-cuda": "-"
  "@node-llama-cpp/linux-x64-cuda-ext": "-"
  "@node-llama-cpp/linux-x64-vulkan": "-"
  "@node-llama-cpp/win-x64-cuda": "-"
  "@node-llama-cpp/win-x64-cuda-ext": "-"
  "@node-llama-cpp/win-x64-vulkan": "-"
