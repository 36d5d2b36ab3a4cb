class Solution {
 public:
  vector<int> sorted(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    return nums;
  }
};
