#include "cli/run/arena.h"

#include <assert.h>
#include <stdlib.h>

#include "cli/output.h"
#include "os/os.h"

enum { CACHE_LINE = 64 };

/* It stands in the first line of its own memory. */
struct arena_page {
    struct arena_page *earlier;
};

void *take_block(arena *from, size_t size, bool is_one_of_many)
{
    size = (size + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    assert(CACHE_LINE + size <= OS_LARGE_PAGE);
    if (size > from->size - from->used) {
        from->used = CACHE_LINE;
        from->size = is_one_of_many ? OS_LARGE_PAGE : CACHE_LINE + size;
        struct arena_page *const page = is_one_of_many ? os_new_large_page() : malloc(from->size);
        if (page == NULL)
            out_of_memory();
        page->earlier = from->latest;
        from->latest = page;
    }
    from->used += size;
    return (char *)from->latest + from->used - size;
}

void free_arena(arena *all)
{
    for (struct arena_page *page = all->latest; page != NULL; page = all->latest) {
        all->latest = page->earlier;
        free(page);
    }
}
