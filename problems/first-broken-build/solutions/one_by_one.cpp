// Tries the builds in order.
// Wrong: it runs out of tries when the first 30 builds work.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int low = 1, high;
  scanf("%d", &high);
  while (low < high) {
    const int middle = low;
    printf("? %d\n", middle);
    fflush(stdout);
    char reply[8];
    scanf("%7s", reply);
    if (reply[0] == 'b') {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  printf("! %d\n", low);
}
