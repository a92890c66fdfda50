// What stands on the far land: see src/render/horizon/lumps.c.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 texel; // Its place among the blocks, for the grain.
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 light; // How much of the sky's it gets, its Face in 255ths, and how strong its grain is.
out vec4 tint, haze;
out vec3 grain;

void main() {
    gl_Position = behind_blocks(position);
    Mist mist = mist_at(position, 1.0);
    vec3 day = light_color(vec4(1.0, 0.0, 0.0, 0.0), int(light.y * 255.0 + 0.5), 1.0) * light.x;
    day += LAMPLIGHT * (max(1.0 - 2.0 * color.a, 0.0) * max(1.0 - 0.92 * day.g, 0.0));
    tint = vec4(eased(color.rgb * day) * mist.clear, light.z);
    haze = vec4(mist.haze, mist.melt);
    grain = texel;
}
