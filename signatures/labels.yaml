# The colour and description that a label gets where the repository lacks it.
abi-symbol: {colour: b60205, description: A library fails to load because a symbol is missing}
cuda-library: {colour: 76b900, description: An NVIDIA library can't be opened at run time}
out-of-memory: {colour: d93f0b, description: 'GPU, host or shared memory ran out'}
parallel-map-hang: {colour: 5319e7, description: Parallel data processing hangs}
gpu-setup: {colour: 0e8a16, description: 'Drivers, GPU architectures and CPU-only builds'}
multiprocessing: {colour: d4c5f9, description: Errors from forking or spawning workers}
distributed: {colour: 1d76db, description: Communication between GPUs or machines fails}
system-library: {colour: 006b75, description: A system library is missing or too old}
version-mismatch: {colour: e99695, description: Installed packages don't fit together}
install: {colour: bfd4f2, description: 'Installing, compiling or linking fails'}
model-files: {colour: f9d0c4, description: A model's files can't be fetched or read}
runtime: {colour: c2e0c6, description: A known error while running}
needs-info: {colour: fbca04, description: Waiting for details from the reporter}
