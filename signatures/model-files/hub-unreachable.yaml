title: The Hugging Face Hub can't be reached, and the files aren't cached
kind: symptom
confidence: likely
when:
  - error:
      - We couldn't connect to 'https://huggingface.co'
      - /host='huggingface\.co'.*Max retries exceeded/
      - on the Hub (ConnectionError)
      - LocalEntryNotFoundError
unless:
  - log: /40[134] (Client Error|Forbidden)|HF_HUB_OFFLINE|outgoing traffic has been disabled/
  - title: /offline/
advice: >-
  Check that this machine can open huggingface.co, and set `HTTPS_PROXY` if it needs a proxy. Or download the files on a connected machine
  and pass their local folder. With everything cached, `HF_HUB_OFFLINE=1` stops the attempts.
fix:
  - {url: 'https://github.com/huggingface/transformers/blob/main/docs/source/en/troubleshooting.md', text: working behind a firewall, status: background}
must-match: "OSError: We couldn't connect to 'https://huggingface.co' to load this file"
must-not-match: |
  requests.exceptions.HTTPError: 403 Client Error: Forbidden

  The above exception was the direct cause of the following exception:

  huggingface_hub.errors.LocalEntryNotFoundError: An error happened while trying to locate the file on the Hub
