# The issue is about Windows itself. A failure that only happened there is not.
when:
  - any:
      - title: /\bwindows\b|\bwin ?(7|8|10|11|32|64)\b|\b(msvc|mingw|msys2?|visual studio|vs ?20\d\d)\b|\bdll\b/
      - error: /DLL load failed|WinError (126|127|193|1114|1455)|\b(error|fatal error) (C|LNK)\d{4}\b/
      - prose:
          - /(?<![CG]PU.)\bonly (\w+ ){0,2}(on|in|under) windows\b|\bwindows[ -](only|specific) (bug|issue|problem)/
          - /\b(works?|worked|fine|ok)\b[^.\n]{0,30}\b(on|in|under) (linux|ubuntu|mac\w*)\b[^.\n]{0,20}\bbut\b[^.\n]{0,40}\bwindows\b/
unless:
  - title:
      - /\b(sliding|context|attention|moving|rolling|time|overlapping|hann|hamming|multiple|empty|two|of) windows\b/
      - /\bwsl|windows subsystem/
      - /\bwindows (of (size|length|width|\d|(un)?equal|different|variable)|(that |which )?overlap|are\b|with (a )?(stride|overlap))|\b(\w+-(sized?|length)|\d+-\w+|shifted|local|strided|pooling|browser|terminal) windows\b/
      - /\b(not|never|except|unlike|other than)( (seen|reproducible|happening))?( (on|in|under))? windows\b/
      - /\b(works?|worked|fine|ok)( \w+)? (on|in|under) windows\b/
must-match:
  named: {title: The wheel fails to import on Windows 11}
  error: 'ImportError: DLL load failed while importing _heron: The specified module could not be found.'
  denied: {title: Saving doesn't work on Windows}
must-not-match:
  sized: {title: Windows of size 7 lose their last row}
  shifted: {title: The mask for shifted windows is transposed}
  ruled-out: {title: 'Wrong totals on Linux, not on Windows'}
  listed: {title: The loss is wrong, body: 'OS: Windows 11'}
  works: {title: 'Crashes on Linux, but works on Windows'}
  another-sense: {title: Attention over sliding windows drops the last token}
  wsl: {title: No GPU in WSL on Windows 11}
