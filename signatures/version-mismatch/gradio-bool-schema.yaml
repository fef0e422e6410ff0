title: An older Gradio can't read the schemas of pydantic 2.11
when:
  - error: [argument of type 'bool' is not iterable, argument of type 'bool' is not a container or iterable, Cannot parse schema True]
  - frame: gradio_client/utils.py
advice: Upgrade Gradio, or keep this one and install `pydantic==2.10.6`.
fix:
  - {url: 'https://github.com/gradio-app/gradio/issues/10649', text: going back to pydantic 2.10.6, status: confirmed}
must-match: |
  File "/env/site-packages/gradio_client/utils.py", line 880, in get_type
  TypeError: argument of type 'bool' is not iterable
must-not-match: |
  File "/app/heron/options.py", line 12, in parse
  TypeError: argument of type 'bool' is not iterable
