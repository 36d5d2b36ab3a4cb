#pragma once

// A solution may replace new and delete, but shares its memory with libraries that were loaded
// before it. So the linker binds these functions to the library's. Being weak, the solution's own
// cannot be inlined either, as clang would otherwise do.

#ifdef __cplusplus
[[gnu::weak]] void* operator new(decltype(sizeof 0));
[[gnu::weak]] void* operator new[](decltype(sizeof 0));
[[gnu::weak]] void operator delete(void*) noexcept;
[[gnu::weak]] void operator delete[](void*) noexcept;
[[gnu::weak]] void operator delete(void*, decltype(sizeof 0)) noexcept;
[[gnu::weak]] void operator delete[](void*, decltype(sizeof 0)) noexcept;
#endif
