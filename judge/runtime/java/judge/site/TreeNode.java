package judge.site;

public class TreeNode {
  public int val;
  public TreeNode left;
  public TreeNode right;

  public TreeNode() {}

  public TreeNode(int value) {
    val = value;
  }

  public TreeNode(int value, TreeNode first, TreeNode second) {
    val = value;
    left = first;
    right = second;
  }
}
