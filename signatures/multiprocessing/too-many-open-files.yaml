title: The loader's shared tensors used up the file descriptors
when:
  - error: [Too many open files. Communication with the workers is no longer possible, received 0 items of ancdata]
advice: >-
  Raise the limit with `ulimit -n`, or call `torch.multiprocessing.set_sharing_strategy("file_system")` at start. If you keep
  batches in a list, store copies, since each one holds a descriptor.
fix:
  - {url: 'https://github.com/Peterande/D-FINE/issues/22', text: changing the sharing strategy, status: confirmed}
must-match: 'RuntimeError: received 0 items of ancdata'
must-not-match: "OSError: [Errno 24] Too many open files: 'shard-0412.tar'"
