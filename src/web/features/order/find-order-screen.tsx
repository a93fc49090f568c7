export { NotFoundPage as default } from '../../ui/placeholder.tsx';
