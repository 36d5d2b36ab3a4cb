// spawn COUNT INPUT PROGRAM [ARGUMENT...]: runs a program so many times, and does nothing else.
#include <string>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int /*count*/, char** words) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, words[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  for (int left = std::stoi(words[1]); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[3], &actions, nullptr, words + 3, environ) != 0) return 1;
    if (waitpid(child, &status, 0) < 0 || status != 0) return 1;
  }
}
