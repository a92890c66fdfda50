// renderer.h: draws a client's mirror and a draw list with OpenGL 3.3. Belongs to the thread with the
// context. Use: renderer_create, renderer_set_content, give renderer_mesh_sink to the client, then
// renderer_draw.
#pragma once
#include "client/client.h"
#include "client/draw_list.h"
#include "client/editor/guides.h"
#include "client/feel/lettering.h"
#include "resource/resources.h"

#define SHADER_MOUNT "shaders"

typedef struct Renderer Renderer;

typedef struct {
    ResourceManager *resources; // With ENGINE_MOUNT and SHADER_MOUNT.
    void (*(*load_gl)(const char *name))(void);
    int most_layers; // Of a texture array; 0 asks the driver.
} RendererDesc;

Renderer *renderer_create(const RendererDesc *desc, Error *err);
void renderer_destroy(Renderer *renderer); // After the client. Accepts NULL.
// Again after each reload. Meshes stay valid; if it fails, the textures stay as they were.
bool renderer_set_content(Renderer *renderer, const Content *content, Error *err);
MeshSink renderer_mesh_sink(Renderer *renderer);

typedef struct {
    int width, height;
    float fov; // Vertical, in degrees.
    bool clouds, outline;
    bool hand;                  // With it go cracks, names over players, and the tilt of a hurt.
    bool bob;                   // Only with the hand.
    const Lettering *lettering; // May be NULL.
    const Guides *guides;       // Likewise.
    bool work_light;            // Nothing is too dark to build in.
    float scale;                // Of the world's picture to the window's; 0 means 1.
    bool shadows, antialias;
    int memory;    // The most megabytes that meshes may take; 0 for all there are.
    bool thorough; // Draws what is hidden too: the same picture, more slowly.
} ViewDesc;

typedef struct {
    int quads, far_quads, draw_calls; // In the last frame. Quads are the blocks', and the horizon's.
} RenderStats;

void renderer_draw(Renderer *renderer, const Client *client, const ViewDesc *view, const DrawList *overlay);
// Only the list, over whatever the frame holds. It needs no content.
void renderer_draw_flat(Renderer *renderer, const ViewDesc *view, const DrawList *overlay);
RenderStats renderer_stats(const Renderer *renderer);
const char *renderer_graphics_name(void); // As the driver gives it.
// What there has been no video memory for since the last call. Such chunks are left with no mesh.
typedef enum { SHORT_OF_MESHES = 1, SHORT_OF_EFFECTS = 2 } Shortage;
Shortage renderer_take_shortage(Renderer *renderer);
Image renderer_read_frame(const ViewDesc *view); // Before the buffers are swapped.
