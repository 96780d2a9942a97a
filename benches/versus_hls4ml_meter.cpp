// Runs a command, and prints its seconds, its peak resident kilobytes, and its seconds in the
// kernel and in its own code: meter COMMAND...
//
// Linux carries a process's peak size across fork and exec, so a child of Python would report at
// least the size of Python. A child of this small program reports its own.

#include <chrono>
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds(const timeval &time) { return time.tv_sec + time.tv_usec / 1e6; }

int main(int, char **argv) {
    const auto start = std::chrono::steady_clock::now();
    if (fork() == 0) {
        dup2(STDERR_FILENO, STDOUT_FILENO); // Standard output is for the measurement alone.
        execvp(argv[1], argv + 1);
        std::perror(argv[1]);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(-1, &status, 0, &usage) < 0 || !WIFEXITED(status))
        return 1;
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::printf("%.6f %ld %.6f %.6f\n", elapsed.count(), usage.ru_maxrss, seconds(usage.ru_stime),
                seconds(usage.ru_utime));
    return WEXITSTATUS(status);
}
