'use client';
import '../browser.js';

export default () => null;
