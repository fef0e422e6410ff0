title: Ray stopped a task because its node was running out of RAM
kind: symptom
when:
  - error: /killed due to the node running low on memory|More than \d+% of the memory on node \S+ is used/
advice: >-
  This is system RAM, not GPU memory, and the message lists the processes that use the most. Run fewer tasks or actors at
  once on each node, for instance by raising their `num_cpus`, or make each hold less. Turning Ray's memory monitor off
  only leaves the killing to the kernel.
fix:
  - url: https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html
    text: running fewer tasks at once
    status: confirmed
must-match: 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
must-not-match: 'ray.exceptions.OutOfDiskError: Local disk is full'
