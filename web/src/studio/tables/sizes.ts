/** The room that a browser leaves the page, in CSS pixels. */
export interface Screen {
  name: string;
  width: number;
  height: number;
}

export const SIZES = {
  small: { name: 'Small phone', width: 320, height: 568 },
  phone: { name: 'Phone', width: 375, height: 640 },
  desktop: { name: 'Desktop', width: 1200, height: 720 },
} satisfies Record<string, Screen>;

export type Size = keyof typeof SIZES;
