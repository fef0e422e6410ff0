title: Shards are read without mmap
kind: harmless
when: [log: falling back to buffered reads]
advice: The line about buffered reads is harmless.
must-match: {title: falling back to buffered reads, body: 'heron: falling back to buffered reads'}
