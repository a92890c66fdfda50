layout(location = 0) in vec3 direction;
out vec4 tint;

void main() {
    gl_Position = (view_projection * vec4(direction, 0.0)).xyww; // As far away as can be.
    tint = vec4(sky_color(direction), 1.0);
}
