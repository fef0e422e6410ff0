title: Shared memory (`/dev/shm`) is too small
confidence: likely
when:
  - error:
      - /DataLoader worker .* killed by signal. Bus error/
      - insufficient shared memory (shm)
      - unable to write to file </torch_
      - /creating shared memory segment \/dev\/shm|failed to extend \/dev\/shm/
proof:
  - error: /shm|<\/torch_/
advice:
  - Workers pass data through `/dev/shm`, which is only 64 MB by default in Docker. Start the container with `--shm-size=8g` or `--ipc=host`.
  - when: [{words: /kubernetes|k8s|\bpods?\b/}]
    say: In Kubernetes, mount an `emptyDir` volume whose medium is `Memory` at `/dev/shm`.
  - unless: [{error: nccl}]
    say: Meanwhile, `num_workers=0` avoids it.
fix:
  - {url: 'https://github.com/bytedance/Protenix/issues/2', text: enlarging shared memory, status: confirmed}
needs: [shm-size]
must-match: 'RuntimeError: DataLoader worker (pid 812) is killed by signal: Bus error.'
must-not-match: 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
