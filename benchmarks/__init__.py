"""How fast and how sturdy ml-triage is. `make bench` holds it to its bars, each beside a baseline.

    __main__      picks the rows, and prints each `figure`
    rows/         what is measured: the `commands`, and the `server`
    baselines/    what it is measured beside: a regex for each label, on a file and behind a webhook
    workload/     what it is given: issues, signatures and webhooks
    bots          starts the server and the keyword bot
    processes     wall time, CPU and memory

`delays`, `faults` and `odd_input` run by themselves, and try the worst cases.
"""
