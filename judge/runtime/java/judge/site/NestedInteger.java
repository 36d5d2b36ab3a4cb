package judge.site;

import java.util.ArrayList;
import java.util.List;

public class NestedInteger {
  private int heldInteger;
  private boolean holdsInteger;
  private List<NestedInteger> heldList = new ArrayList<>();

  public NestedInteger() {}

  public NestedInteger(int value) {
    heldInteger = value;
    holdsInteger = true;
  }

  public boolean isInteger() {
    return holdsInteger;
  }

  public Integer getInteger() {
    return holdsInteger ? heldInteger : null;
  }

  public void setInteger(int value) {
    heldInteger = value;
    holdsInteger = true;
    heldList = new ArrayList<>();
  }

  public void add(NestedInteger item) {
    holdsInteger = false;
    heldList.add(item);
  }

  public List<NestedInteger> getList() {
    return heldList;
  }
}
