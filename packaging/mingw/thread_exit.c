/* Goes into Qt Core, which is loaded before any other code that has a thread_local.

   As a thread ends, MinGW's GCC frees such variables and runs their destructors in whichever order it first learnt of
   the two tasks. Left alone it frees them first, and the destructors crash. So a destructor is announced at once. */
int __cxa_thread_atexit(void (*destructor)(void*), void* object, void* library);

static void nothing(void* object) {
    (void)object;
}

__attribute__((constructor(101))) static void destroy_before_freeing(void) {
    __cxa_thread_atexit(nothing, 0, 0);
}
