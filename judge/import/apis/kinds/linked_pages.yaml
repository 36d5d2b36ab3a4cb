about: the links of a page, from a hidden list of pages and the edges between them
hidden: vector<string> pages, vector<vector<int>> edges
settles: '^See:|^Hostname label|^The hostname may not'
implies:
  - when: \bedges\b
    keep: true
    lines: ["@edges@[i].length == 2", "0 <= @edges@[i][j] < @pages@.length"]
  - when: all urls use http protocol
    lines:
      - '@pages@[i] matches http://[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?(/[A-Za-z0-9._~%/-]*)?'
  - when: no duplicates in
    lines: ["all @pages@[i] are distinct"]
  - when: (\w+) is one of the
    lines: ['\1 is in @pages@']
functions:
  - declared: vector<string> links(string page)
    named: get_?(urls|links)
    code: |
      found = []
      for edge in hidden.edges:
          if equal(hidden.pages[edge[0]], page):
              found.append(hidden.pages[edge[1]])
      return found
