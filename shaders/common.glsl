// Put in front of every shader. Positions are relative to the eye. src/render/sky/atmosphere.c sets the colours.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 sunward; // The same for the map of shadows.
    vec4 zenith, horizon;
    vec4 glow;    // The colour round a low sun, and its strength.
    vec4 blush;   // The colour above that and all along the horizon, and its strength.
    vec4 sun;     // The direction to it, and how much it whitens the sky round it.
    vec4 beam;    // The direction to the sun or the moon, whichever lights the land.
    vec4 direct;  // The colour of that light.
    vec4 ambient; // The colour of the light from the rest of the sky.
    vec4 gloom;   // The light that there is where none reaches.
    vec4 fog;     // 1 / the distance at which it is whole, where it begins as a share of that, 1 in a liquid,
                  // and how much haze there is before it begins.
    vec4 moment;  // Seconds, from 0 to 256; the wind, in blocks; and how far the eye is from daylight, up to 1.
    vec4 reach;   // 1 / the distance at which the blocks end, how soon the haze levels off, where the horizon
                  // begins, and 1 if there is one.
};

const vec3 LAMPLIGHT = vec3(1.2, 0.92, 0.55);       // Of the far land's lamps.
const vec3 CAVE_FOG = vec3(5.0, 6.0, 10.0) / 255.0; // As in src/render/sky/sky.c.
const int SHADING_EVEN = 6, SHADING_GLOWS = 7;      // As in src/mesh/mesh.h.

float square(float x) { return x * x; }

// Full sun is brighter than white, so pale things are eased down, to keep their grain.
vec3 eased(vec3 lit) { return min(lit, 0.55 * lit + 0.335); }

// The same pixel, at a depth that is beyond every real block's.
vec4 behind_blocks(vec3 position) {
    float further = sqrt(1.0 + 1.0 / max(dot(position.xz, position.xz) * square(reach.x), 0.01));
    vec4 own = view_projection * vec4(position, 1.0);
    return vec4(own.xy, own.z - view_projection[3].z * (1.0 - 1.0 / further), own.w);
}

// Much like a sine with a period of 1, and far cheaper in software. To outlast the wrap of the clock and the
// borders of cells, rates are in 256ths a second and 128ths a block.
float wave(float x) {
    float saw = fract(x) * 2.0 - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

vec3 sky_color(vec3 direction) {
    float low = square(1.0 - max(direction.y, direction.y * -0.22)), lower = square(low);
    float toward = square(dot(direction, sun.xyz) * 0.5 + 0.5), near = square(square(toward));
    vec3 color = mix(zenith.rgb, horizon.rgb, 0.7 * low + 0.3 * lower * lower);
    color = mix(color, blush.rgb, blush.a * mix(lower * 0.7, low, toward));
    color = mix(color, glow.rgb, glow.a * lower * mix(lower * toward, 1.0, near * 0.8));
    return color + direct.rgb * (sun.w * near * near);
}

struct Mist {
    vec3 haze;   // To add,
    float clear; // after multiplying by this.
    float melt;  // How much of the clouds, sun and stars show through.
};

// Fog ends in the very colour of the sky behind it, and then lets what is in the sky show through, so the edge
// of the world never does. In air it goes by distance over the ground, so that the land stays in sight from
// high above. `sky` is the sky's light there: what has none fades to black, for an eye that has none either.
Mist mist_at(vec3 position, float sky) {
    float far = length(vec3(position.x, position.y * fog.z, position.z)) * fog.x;
    float thick = clamp((far - fog.y) / (0.985 - fog.y), 0.0, 1.0);
    float amount = mix(min(fog.w * far / (1.0 + reach.y * far), 1.0), 1.0, thick * thick * (2.0 - thick * thick));
    float dark = max(1.0 - 2.5 * sky, 0.0), lit = 1.0 - dark * max(moment.z, 1.0 - max(thick, fog.z));
    // Caves end with the blocks, however far the land goes on.
    amount = max(amount, dark * moment.z * reach.w * smoothstep(0.6, 0.985, far * reach.x / fog.x));
    vec3 color = mix(CAVE_FOG, sky_color(normalize(position)), lit);
    return Mist(color * amount, 1.0 - amount, clamp(far * 12.0 - 10.9, 0.0, 1.0) * lit);
}

// Levels are from 0 to 1: the sky's, then red, green and blue. `shading` is a Face, or one of the two above.
// `sun` is 1, or 0 in a shadow.
vec3 light_color(vec4 levels, int shading, float sun) {
    vec3 normal = vec3(equal(ivec3(shading >> 1), ivec3(0, 1, 2))) * float((shading & 1) * 2 - 1);
    if (shading >= SHADING_EVEN) normal = beam.xyz * 0.45 + vec3(0.0, 0.4, 0.0);
    float open = 0.92 + 0.08 * normal.y - 0.09 * normal.x * normal.x;
    // What faces away still gets some, off the ground.
    float facing = clamp(dot(normal, beam.xyz) * 0.72 + 0.32, 0.2 * beam.y, 1.0);
    // Only the brightest levels are in the sun, so that leaves and eaves cast shade.
    vec3 sky = ambient.rgb * (open * levels.x * (0.4 + 0.6 * levels.x)) +
               direct.rgb * (sun * facing * square(clamp(levels.x * 4.0 - 3.0, 0.0, 1.0)));
    // A little of a lamp's brightest colour goes to the others, or its far reaches would be garish.
    float brightest = max(levels.y, max(levels.z, levels.w));
    vec3 lamps = mix(levels.yzw, vec3(brightest), 0.16);
    lamps = shading == SHADING_GLOWS ? vec3(0.8 + 0.3 * brightest) : lamps * (0.5 + 0.8 * lamps) * open;
    return max(gloom.rgb * open, sky) + lamps * max(1.0 - 0.92 * sky, 0.0);
}
