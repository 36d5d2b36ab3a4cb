package judge.site;

public class ListNode {
  public int val;
  public ListNode next;

  public ListNode() {}

  public ListNode(int value) {
    val = value;
  }

  public ListNode(int value, ListNode rest) {
    val = value;
    next = rest;
  }
}
