uniform sampler2DArray atlas;
in vec2 uv;
flat in float layer;
in vec4 tint;
in vec3 haze;
out vec4 pixel;

void main() {
    pixel = texture(atlas, vec3(uv, layer)) * tint + vec4(haze, 0.0);
#ifdef LIT
    if (pixel.a < 0.45) discard;
#endif
}
