import { mount } from 'svelte';
import '../ui/theme.css';
import Studio from './Studio.svelte';
import './ui/studio.css';

mount(Studio, { target: document.body });
