title: Something is already listening on that port
kind: symptom
confidence: likely
when:
  - error: [address already in use, Only one usage of each socket address]
unless:
  # The line is often a side note in a report about something else.
  - title: /./
    none:
      - title: /\bports?\b|address|socket|\bbind|listen|errno/
  - frame: /zmq|\/vllm\/(distributed|executor|v1)|\/ray\//
advice:
  - unless: [{frame: /torch\/distributed/}]
    say: Often it is the same program, running as a service or left from an earlier run.
  - when: [{frame: /torch\/distributed/}]
    say: PyTorch's rendezvous keeps `MASTER_PORT` while its process group lives, in another job or earlier in this one.
  - Stop whatever holds it, or choose another port.
  - when: [{os: windows}]
    say: '`netstat -ano` shows which process has the port.'
  - when: [{os: [linux, macos]}]
    say: '`lsof -i :PORT` shows which process has it.'
fix:
  - {url: 'https://github.com/ollama/ollama/issues/707', text: a server that was already running, status: background}
must-match: 'OSError: [Errno 98] Address already in use'
must-not-match: 'OSError: [Errno 99] Cannot assign requested address'
