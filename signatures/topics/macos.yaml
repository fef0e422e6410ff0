# The issue is about macOS or Apple's computers. A failure that only happened there is not.
when:
  - any:
      - title:
          - /\bmac ?os\w*|\bos ?x\b|\bmac(book|s)?\b(?! address)|\bapple (silicon|m\d)|\bdarwin\b|\bhomebrew\b/
          - /\b(on|for) (an? |the )?M[1-4](?![\w.-])/
      - error: /mach-o file, but is an incompatible architecture/
      - prose: /(?<![CG]PU.)\bonly (\w+ ){0,2}(on|in|under) (mac ?os|os ?x|my mac)|\bmac ?os[ -](only|specific) (bug|issue|problem)/
unless:
  - title: /\b(not|never|except|unlike|other than)( (seen|reproducible|happening))?( (on|in|under))? (my |an? )?(mac|os ?x)/
  - title: /\b(works?|worked|fine|ok)( \w+)? (on|in|under) (my |an? )?(mac|os ?x)/
must-match:
  named: {title: No wheel for macOS 15}
  chip: {title: Segmentation fault on an M2}
must-not-match:
  ruled-out: {title: 'Crash on import (not on macOS, only Ubuntu)'}
  excepted: {title: The build fails everywhere except on my Mac}
  listed: {title: The loss is wrong, body: 'OS: macOS 14.2'}
  works: {title: 'Hangs in Docker, but works on my Mac'}
