// parts.h: finds a rig's files, and reads each once however many rigs share it. Names are as for loader_find.
#pragma once
#include "content/load/rig/reader.h"

#define GEOMETRY_ENDING ".geo" // Before .json.
#define ANIMATIONS_ENDING ".animation"

const Skeleton *parts_skeleton(Loader *loader, const char *name, Json place, Json identifier); // Or NULL.
// Empty if there is no such file, which is a mistake only if it is `needed`.
Repertoire *parts_repertoire(Loader *loader, const char *name, Json place, bool needed,
                             const Skeleton *skeleton);
Skin parts_skin(Loader *loader, const char *name, Json place, const Skeleton *skeleton);
