// manager.h: what the files of the entity manager share.
#pragma once
#include "entity/entities.h"

// entities.c
// With its defaults, and flagged. The save knows nothing of it yet.
Entity *manager_add(EntityManager *entities, const EntityType *type, const char *ref, bool of_instance);
void manager_discard(EntityManager *entities, Entity *entity);
// With its defaults alone.
void manager_dress(EntityManager *entities, Entity *entity, const EntityType *type);
bool manager_read_changes(EntityManager *entities, Entity *entity, Json components, Problems *problems);
void manager_forget_content(EntityManager *entities);
void manager_stir(EntityManager *entities, Entity *entity);

// rows.c
ReadResult rows_load(EntityManager *entities, const char *ref, Entity **out, Error *err); // If not resident.
void rows_mark_unsaved(EntityManager *entities, Entity *entity);
void rows_forget_saved(EntityManager *entities);

// residency.c
void residency_enter(EntityManager *entities, Entity *entity);
void residency_leave(EntityManager *entities, Entity *entity);
void residency_file(EntityManager *entities, Entity *entity); // Under the cell that it is in now, if any.
void residency_flag_idle(EntityManager *entities);

// wakes.c
void wakes_file(EntityManager *entities, Entity *entity); // After its time changed, or whether it can wake.
// Leaves it to the save, unless it is due soon.
bool wakes_let_go(EntityManager *entities, const Entity *entity);
void wakes_rewind(EntityManager *entities); // The save's are read from the first again.
