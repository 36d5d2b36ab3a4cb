# A third object encodes something else in between, so that only the encoding can carry the value.
about: a round trip, in which one object encodes and another decodes
definitions:
  cpp: |
    template <typename Node>
    vector<Node*> judge_nodes_of(Node* root) {
      vector<Node*> nodes;
      unordered_set<Node*> seen{nullptr};
      const auto visit = [&](Node* node) {
        if (seen.insert(node).second) nodes.push_back(node);
      };
      visit(root);
      for (size_t i = 0; i < nodes.size(); ++i) {
        Node* node = nodes[i];
        if constexpr (requires { node->left; }) visit(node->left), visit(node->right);
        if constexpr (requires { node->next; }) visit(node->next);
        if constexpr (requires { node->children; }) ranges::for_each(node->children, visit);
      }
      return nodes;
    }
  python: |
    def _nodes_of(root):
        nodes, waiting = {}, [root]
        while waiting:
            node = waiting.pop()
            if node is not None and id(node) not in nodes:
                nodes[id(node)] = node
                waiting += [getattr(node, link, None) for link in ("left", "right", "next")]
                waiting += getattr(node, "children", None) or []
        return nodes
  javascript: |
    function nodesOf(root) {
      const nodes = new Set(root ? [root] : []);
      for (const node of nodes) {
        for (const next of [node.left, node.right, node.next, ...(node.children ?? [])]) {
          if (next) nodes.add(next);
        }
      }
      return nodes;
    }
call:
  cpp: |
    const auto originals = judge_nodes_of(@1@);
    Solution encoder, other, decoder;
    auto* single = @1@ ? new remove_reference_t<decltype(*@1@)>(@1@->val) : nullptr;
    auto encoded = encoder.@ENCODE@(@1@);
    if (single) other.@ENCODE@(single);
    auto* decoded = decoder.@DECODE@(encoded);
    const unordered_set<const void*> old(originals.begin(), originals.end());
    for (const void* node : judge_nodes_of(decoded)) {
      if (old.contains(node) || node == single) reject("returned nodes that it was given to encode, and not new ones");
    }
    return decoded;
  python: |
    originals = _nodes_of(@1@)
    encoder, other, decoder = Solution(), Solution(), Solution()
    single = @1@ and type(@1@)(@1@.val)
    if hasattr(single, "children"):
        single.children = []
    encoded = encoder.@ENCODE@(@1@)
    if single:
        other.@ENCODE@(single)
    decoded = decoder.@DECODE@(encoded)
    if any(key in originals or node is single for key, node in _nodes_of(decoded).items()):
        reject("returned nodes that it was given to encode, and not new ones")
    return decoded
  java: |
    Set<Object> originals = nodes_of(@1@);
    Codec encoder = new Codec(), other = new Codec(), decoder = new Codec();
    var single = @1@ == null ? null : new @NODE@(@1@.val@NO_CHILDREN@);
    var encoded = encoder.@ENCODE@(@1@);
    if (single != null) other.@ENCODE@(single);
    var decoded = decoder.@DECODE@(encoded);
    for (Object node : nodes_of(decoded)) {
      if (originals.contains(node) || node == single) reject("returned nodes that it was given to encode, and not new ones");
    }
    return decoded;
  javascript: |
    const originals = nodesOf(@1@);
    const codec = () => (solution.Codec ? new solution.Codec() : solution);
    const single = @1@ && new @1@.constructor(@1@.val);
    if (@1@?.children) single.children = [];
    const encoded = codec().@ENCODE@(@1@);
    if (single) codec().@ENCODE@(single);
    const decoded = codec().@DECODE@(encoded);
    for (const node of nodesOf(decoded)) {
      if (originals.has(node) || node === single) reject("returned nodes that it was given to encode, and not new ones");
    }
    return decoded;
answer: return @1@;
