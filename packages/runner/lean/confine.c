// confine MEMORY_BYTES CPU_SECONDS PROGRAM [ARGUMENT...]
//
// The first program in the sandbox. It sets the limits that bubblewrap cannot, then becomes PROGRAM.
// A CPU_SECONDS of 0 sets no limit on processor time.
//
// It includes no header, because the clang in Lean's own releases comes without those of libc.

typedef unsigned long word;
struct limit { word soft, hard; };
struct instruction { unsigned short code; unsigned char if_true, if_false; unsigned operand; };
struct filter { unsigned short length; const struct instruction *instructions; };

int getrlimit(int resource, struct limit *limit);
int setrlimit(int resource, const struct limit *limit);
int prctl(int option, ...);
int execv(const char *path, char *const arguments[]);
word strtoul(const char *text, char **end, int base);
long write(int descriptor, const void *bytes, word count);
int close(int descriptor);
void perror(const char *prefix);

enum { HOST = 3 };
enum { RLIMIT_CPU = 0, RLIMIT_DATA = 2, RLIMIT_STACK = 3, RLIMIT_CORE = 4, RLIMIT_NOFILE = 7 };
enum { PR_SET_SECCOMP = 22, SECCOMP_MODE_FILTER = 2, EPERM = 1, ENOSYS = 38 };
enum { CLONE_THREAD = 0x10000, MAP_SHARED = 0x1, MAP_ANONYMOUS = 0x20, MAP_GROWSDOWN = 0x100 };
enum { IO_URING_SETUP = 425, CLONE3 = 435, MEMFD_SECRET = 447, FIRST_X32_CALL = 0x40000000 };

#if defined(__x86_64__)
#define ARCHITECTURE 0xc000003e
enum { MMAP = 9, SHMGET = 29, SOCKET = 41, CLONE = 56, FORK = 57, VFORK = 58, UNSHARE = 272, MEMFD_CREATE = 319 };
#elif defined(__aarch64__)
#define ARCHITECTURE 0xc00000b7
enum { UNSHARE = 97, SHMGET = 194, SOCKET = 198, CLONE = 220, MMAP = 222, MEMFD_CREATE = 279 };
#else
#error "The sandbox supports x86-64 and arm64."
#endif

// Classic BPF over the kernel's `struct seccomp_data`. A jump skips that many instructions.
#define LOAD_CALL {0x20, 0, 0, 0}
#define LOAD_ARCHITECTURE {0x20, 0, 0, 4}
#define LOAD_ARGUMENT(index) {0x20, 0, 0, 16 + 8 * (index)}
#define KEEP_BITS(bits) {0x54, 0, 0, bits}
#define IF_EQUAL(value, yes, no) {0x15, yes, no, value}
#define IF_AT_LEAST(value, yes, no) {0x35, yes, no, value}
#define IF_ANY_BIT(bits, yes, no) {0x45, yes, no, bits}
#define ALLOW {0x06, 0, 0, 0x7fff0000}
#define FAIL(error) {0x06, 0, 0, 0x00050000 | (error)}
#define REFUSE(call, error) IF_EQUAL(call, 0, 1), FAIL(error)

static const struct instruction RULES[] = {
  // Another calling convention would number the calls differently.
  LOAD_ARCHITECTURE, IF_EQUAL(ARCHITECTURE, 1, 0), FAIL(ENOSYS),
  LOAD_CALL, IF_AT_LEAST(FIRST_X32_CALL, 0, 1), FAIL(ENOSYS),

  REFUSE(SOCKET, EPERM), REFUSE(UNSHARE, EPERM), REFUSE(IO_URING_SETUP, ENOSYS),

  // Threads, but no second process: RLIMIT_NPROC would not bind root. A filter cannot read the
  // flags of clone3, and libc answers ENOSYS by calling clone.
#if defined(__x86_64__)
  REFUSE(FORK, EPERM), REFUSE(VFORK, EPERM),
#endif
  REFUSE(CLONE3, ENOSYS),
  IF_EQUAL(CLONE, 0, 4), LOAD_ARGUMENT(0), IF_ANY_BIT(CLONE_THREAD, 0, 1), ALLOW, FAIL(EPERM),

  // Kinds of memory that RLIMIT_DATA does not count.
  REFUSE(SHMGET, EPERM), REFUSE(MEMFD_CREATE, EPERM), REFUSE(MEMFD_SECRET, EPERM),
  IF_EQUAL(MMAP, 0, 5), LOAD_ARGUMENT(3), IF_ANY_BIT(MAP_GROWSDOWN, 2, 0),
  KEEP_BITS(MAP_SHARED | MAP_ANONYMOUS), IF_EQUAL(MAP_SHARED | MAP_ANONYMOUS, 0, 1), FAIL(EPERM),

  ALLOW,
};

// Never raises a limit that the caller already lives under.
static int lower(int resource, word value) {
  struct limit limit;
  if (getrlimit(resource, &limit)) return -1;
  limit.soft = limit.hard = value < limit.hard ? value : limit.hard;
  return setrlimit(resource, &limit);
}

int main(int count, char **arguments) {
  if (count < 4) return 125;
  word memory = strtoul(arguments[1], 0, 10), seconds = strtoul(arguments[2], 0, 10);
  struct filter filter = {sizeof RULES / sizeof *RULES, RULES};
  if (lower(RLIMIT_DATA, memory) || (seconds && lower(RLIMIT_CPU, seconds)) ||
      lower(RLIMIT_STACK, 8 << 20) || lower(RLIMIT_CORE, 0) || lower(RLIMIT_NOFILE, 256) ||
      prctl(PR_SET_SECCOMP, (word)SECCOMP_MODE_FILTER, &filter)) {
    perror("confine: cannot set the limits");
    return 125;
  }
  // Tells the host that the sandbox stands. This fails if the host died before bubblewrap tied our
  // life to it.
  if (write(HOST, "+", 1) != 1 || close(HOST)) return 125;
  execv(arguments[3], arguments + 3);
  perror(arguments[3]);
  return 126;
}
