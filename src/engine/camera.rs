//! One perspective camera serves drawing and picking, so what you see is what you hit.

use super::{Rect, Vec2, Vec3, vec2, vec3};

/// Where a point of the world is drawn.
#[derive(Clone, Copy)]
pub struct ScreenPoint {
    pub at: Vec2,
    /// How many pixels one world unit covers at that point.
    pub scale: f32,
    pub depth: f32,
}

/// A place from which to look at the origin.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    /// The angle around the y axis, in degrees.
    pub yaw: f32,
    pub distance: f32,
    pub height: f32,
}

/// The camera never tilts. It shifts its picture instead, so that upright things stay upright on the screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    /// The direction of view, on the ground plane.
    pub forward: Vec3,
    /// How many pixels one world unit covers at depth 1.
    pub focal: f32,
    /// Where lines along `forward` meet on the screen.
    pub vanishing_point: Vec2,
    /// Heights are drawn shorter by this fraction, as they would look from high above. It is usually 0.
    pub flattening: f32,
}

impl Camera {
    /// The camera of a scene that sets none. It looks at the origin from the front, and shows
    /// x from −8 to 8 and y from −4.5 to 4.5 in `area`.
    pub fn front(area: Rect) -> Self {
        let corner = vec3(8.0, 4.5, 0.0);
        Self::fit(Viewpoint { yaw: 0.0, distance: 20.0, height: 0.0 }, 0.0, &[-corner, corner], area)
    }

    /// Shows all of `points` in `area`, from whichever viewpoint makes them larger.
    pub fn framing(viewpoints: [Viewpoint; 2], points: &[Vec3], area: Rect) -> Self {
        let [first, second] = viewpoints.map(|viewpoint| Self::fit(viewpoint, 0.0, points, area));
        if first.project(Vec3::ZERO).scale >= second.project(Vec3::ZERO).scale { first } else { second }
    }

    pub fn is_oblique(&self) -> bool {
        self.forward.x != 0.0
    }

    /// Shows all of `points` in `area`, as large as they can be.
    pub fn fit(
        Viewpoint { yaw, distance, height }: Viewpoint,
        flattening: f32,
        points: &[Vec3],
        area: Rect,
    ) -> Self {
        let (sin, cos) = yaw.to_radians().sin_cos();
        let forward = vec3(-sin, 0.0, cos);
        let eye = Vec3::Y * height - forward * distance;
        let plain = Self { eye, forward, focal: 1.0, vanishing_point: Vec2::ZERO, flattening };
        let seen = points.iter().map(|&point| plain.project(point).at);
        let (low, high) = seen.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let focal = (area.size().max(Vec2::ONE) / (high - low)).min_element();
        Self { focal, vanishing_point: area.center() - (low + high) / 2.0 * focal, ..plain }
    }

    fn right(&self) -> Vec3 {
        vec3(self.forward.z, 0.0, -self.forward.x)
    }

    fn upright(&self) -> f32 {
        1.0 - self.flattening
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        (point - self.eye).dot(self.forward)
    }

    #[inline(always)]
    pub fn project(&self, point: Vec3) -> ScreenPoint {
        let (from_eye, depth) = (point - self.eye, self.depth(point));
        let scale = self.focal / depth;
        ScreenPoint {
            at: self.vanishing_point + vec2(from_eye.dot(self.right()), -from_eye.y * self.upright()) * scale,
            scale,
            depth,
        }
    }

    /// The point at `depth` that is drawn at `at`.
    pub fn unproject(&self, at: Vec2, depth: f32) -> Vec3 {
        let aside = (at - self.vanishing_point) * depth / self.focal;
        self.eye + self.forward * depth + self.right() * aside.x - Vec3::Y * aside.y / self.upright()
    }

    /// The depth at which a level floor at `height` is drawn on screen row `y`.
    pub fn depth_of_row(&self, y: f32, height: f32) -> f32 {
        self.focal * self.upright() * (self.eye.y - height) / (y - self.vanishing_point.y)
    }
}
