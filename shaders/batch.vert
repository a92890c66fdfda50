// Quads made afresh each frame: see src/render/batch.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 texel;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 light;
out vec2 uv;
flat out float layer;
out vec4 tint;
out vec3 haze;

void main() {
    uv = texel.xy;
    layer = texel.z;
    tint = color;
    haze = vec3(0.0);
#if defined(SCREEN)
    gl_Position = vec4(position, 1.0);
#elif defined(DISTANT)
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
#else
    gl_Position = view_projection * vec4(position, 1.0);
#endif
#ifdef LIT
    vec4 mist = fog_at(position);
    tint.rgb *= light_color(light) * (1.0 - mist.a);
    haze = mist.rgb * mist.a;
#endif
}
