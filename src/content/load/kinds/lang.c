// Reads lang/.
#include "content/lang.h"
#include "content/load/loader.h"

void loader_read_lang(Loader *loader, Shelf *shelf) {
    Content *content = loader->content;
    ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++)
        if (phrases_is_file(file->path))
            phrases_read(&content->phrases, &content->arena, file->path, files_json(loader, file),
                         loader->problems);
}
